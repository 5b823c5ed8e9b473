rows = []
for y in range(200):
    row = []
    for x in range(200):
        row.append(x * y % 7)
    rows.append(row)
total = 0
for _ in range(3):
    for y in range(200):
        for x in range(200):
            total += rows[y][x]
print(total)
