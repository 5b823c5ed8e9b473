row = [1]
for _ in range(300):
    new = [1]
    for i in range(1, len(row)):
        new.append((row[i - 1] + row[i]) % 1000)
    new.append(1)
    row = new
print(row[150])
