"""Your tests. Write one, see it fail, and then make it pass in LIBRARY.py."""

import unittest

import LIBRARY as game
