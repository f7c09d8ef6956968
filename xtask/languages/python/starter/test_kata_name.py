"""Your tests. Write one, see it fail, and then make it pass in kata_name.py.

Write them for unittest or for pytest. Both kinds are run.
"""

import unittest

import kata_name as game
