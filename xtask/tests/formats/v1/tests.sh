echo 1 passed
