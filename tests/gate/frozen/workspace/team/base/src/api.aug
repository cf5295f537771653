base() returns int:
    return 40
