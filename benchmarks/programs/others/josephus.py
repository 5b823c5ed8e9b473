last = 0
for size in range(2, 300):
    ring = []
    for i in range(size):
        ring.append(i)
    at = 0
    while len(ring) > 1:
        at = (at + 2) % len(ring)
        ring.pop(at)
    last += ring[0]
print(last)
