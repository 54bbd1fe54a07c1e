computer-no-level = there is no level { $level }; the levels are 1 to 8
