# No point is on the circle of this radius, so exact decimals and floats count the same ones.
inside = 0
for i in range(150):
    for j in range(150):
        x = i / 149
        y = j / 149
        if x * x + y * y <= 0.9999:
            inside += 1
print(inside)
