q = [1]
c = 0
for n in range(50000):
    q.append(n)
    q.append(n + 1)
    c += q.pop(0)
    c += q.pop()
print(c)
