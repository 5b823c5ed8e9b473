def find(items, x):
    low = 0
    high = len(items) - 1
    while low <= high:
        mid = (low + high) // 2
        if items[mid] == x:
            return mid
        if items[mid] < x:
            low = mid + 1
        else:
            high = mid - 1
    return -1


a = []
for i in range(2000):
    a.append(i * 3)
c = 0
for i in range(9000):
    if find(a, i) >= 0:
        c += 1
print(c)
