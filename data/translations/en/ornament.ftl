ornament-too-old = an ornament in the studio grows for at most { $limit } generations
ornament-too-large = an ornament is sown on a board of at most { $limit } squares a side
