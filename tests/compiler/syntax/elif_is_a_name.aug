// `elif` is not reserved.

// --- work.aug
elif(int n):
    if n > 0:
        pass
    elif(n=0)
    if n > 1:
        pass
    elif = 2
