"""American games as compiled kernels over arrays, for search and training.

They follow the engine, which judges every real game, but leave out what needs no search: blind and
courtesy passes, the ghost, amending, challenges and false mahjong.
"""
