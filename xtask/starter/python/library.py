"""Your solution. Start with a test, in test_LIBRARY.py."""
