"""Hong Kong hands as compiled kernels over arrays, for search and training.

They follow the engine, which judges every real hand, but know no false mahjong.
"""
