import gc
import tracemalloc

from tilehouse.server.sweeping import SWEPT_BYTES

SIZE = 1_000_000


def test_refused_uploads_do_not_pile_up_in_memory(client):
    client.post("/api/v1/profile").raise_for_status()
    gc.disable()  # as on a quiet server, which makes too few objects to set it off
    tracemalloc.start()
    try:
        for _ in range(3 * SWEPT_BYTES // SIZE):
            refused = client.post("/api/v1/american/cards/read", content=b"PK" + bytes(SIZE))
            assert refused.status_code == 422
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
        gc.enable()
    assert peak < 2 * SWEPT_BYTES
