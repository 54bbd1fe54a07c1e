ornament-too-old = an ornament in the studio grows for at most { $limit } generations
