// Escape times of n points on a line through the Mandelbrot set.
run(int n):
    total = 0
    point = 0
    while point < n:
        c = -2.0 + 2.5 * point / n
        x = 0.0
        y = 0.0
        step = 0
        while step < 200 and x * x + y * y <= 4.0:
            next_x = x * x - y * y + c
            y = 2.0 * x * y + 0.125
            x = next_x
            step = step + 1
        total = total + step
        point = point + 1
    return total
