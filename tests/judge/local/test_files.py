import ml_dtypes
import numpy as np
import pytest
from safetensors.numpy import save_file

from nilai.judge.local.tensor_file import TensorFile


@pytest.mark.parametrize("kind", [ml_dtypes.bfloat16, np.float16, np.float32, np.float64])
def test_tensors_are_read_as_the_formats_own_library_wrote_them(tmp_path, kind):
    stored = np.random.default_rng(0).normal(size=(3, 5)).astype(kind)
    tensors = {"ids": np.arange(4), "weight": stored}
    save_file(tensors, tmp_path / "model.safetensors", metadata={"format": "pt"})
    read = TensorFile(tmp_path / "model.safetensors")
    assert set(read) == set(tensors)
    np.testing.assert_array_equal(read["weight"], stored.astype(np.float32), strict=True)
