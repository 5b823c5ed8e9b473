ways = [0] * 5001
ways[0] = 1
for coin in [1, 2, 5, 10, 20, 50, 100, 200]:
    for a in range(coin, 5001):
        ways[a] = ways[a] + ways[a - coin]
print(ways[5000])
