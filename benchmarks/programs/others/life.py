row = [0] * 101
row[50] = 1
for _ in range(500):
    following = [0] * 101
    for i in range(1, 100):
        if row[i - 1] + row[i + 1] == 1:
            following[i] = 1
    row = following
print(sum(row))
