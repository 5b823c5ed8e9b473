a = "the quick brown fox jumps over the lazy dog and runs far away into the forest"
b = "a quick brown dog jumps over the lazy fox and walks slowly back to the village"
for _ in range(10):
    last = [0] * (len(b) + 1)
    for i in range(len(a)):
        row = [0]
        for j in range(len(b)):
            if a[i] == b[j]:
                row.append(last[j] + 1)
            elif row[j] > last[j + 1]:
                row.append(row[j])
            else:
                row.append(last[j + 1])
        last = row
print(last[len(b)])
