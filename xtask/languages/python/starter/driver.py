"""Connects the steps to your library. Keep it thin: the rules belong in kata_name.py.

Write a function for each operation in BRIEF.md, and pass it to `serve`. It takes the request as a
dict. It returns the answer, or raises Refusal("error-code").
"""

import kata_name as game
from protocol import Refusal, serve

serve()
