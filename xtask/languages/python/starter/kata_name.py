"""Your solution. Start with a test, in test_kata_name.py."""
