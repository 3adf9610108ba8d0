def kernel(x):
    return helper(x)


def helper(x):
    return x + 1
