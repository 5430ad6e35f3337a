"""A BERT encoder as a graph for ONNX Runtime, built from weights in memory."""

import os

import numpy as np
import onnx
from onnx import helper, numpy_helper

from scan_core.arrays import Floats, Ints
from scan_core.encoder.checkpoint import Checkpoint, Weights

NORM_EPSILON = 1e-12
_FUSED = "com.microsoft"  # the domain of the runtime's fused operators
_PROVIDERS = ("CUDAExecutionProvider", "CPUExecutionProvider")


class Transformer:
    """One call uses one thread, so its result does not depend on the number of cores. Calls may run side by side."""

    def __init__(self, checkpoint: Checkpoint, weights: Weights) -> None:
        os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")  # the runtime reads it when it is imported
        import onnxruntime

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.enable_mem_pattern = False  # it would keep a plan for each shape of batch
        providers = [name for name in _PROVIDERS if name in onnxruntime.get_available_providers()]
        self._checkpoint = checkpoint
        self._session = onnxruntime.InferenceSession(_model(checkpoint, weights), options, providers)

    def states(self, pieces: Ints, wanted: Ints) -> Floats:
        """(W, D) the last layer's states for passages (B, L) of one length. `wanted` (W,) counts along all B L pieces.

        No passage is padded, so a state does not depend on the other passages of the batch.
        """
        inputs = {"embedded": self._checkpoint.embed(pieces), "wanted": wanted.astype(np.int64)}
        return self._session.run(None, inputs)[0]


def _model(checkpoint: Checkpoint, weights: Weights) -> bytes:
    width = len(weights["embedding_norm.bias"])
    nodes: list[onnx.NodeProto] = []

    def node(operator: str, *inputs: str, domain: str = "", **attributes: float) -> str:
        output = f"value{len(nodes)}"
        nodes.append(helper.make_node(operator, inputs, [output], domain=domain, **attributes))  # type: ignore[arg-type]
        return output

    def parameters(part: str) -> tuple[str, str]:
        return f"{part}.weight", f"{part}.bias"

    def added_and_normed(states: str, update: str, part: str) -> str:
        product = node("MatMul", update, f"{part}.weight")
        inputs = product, states, *parameters(f"{part}_norm"), f"{part}.bias"
        return node("SkipLayerNormalization", *inputs, domain=_FUSED, epsilon=NORM_EPSILON)

    def wanted_rows(states: str) -> str:
        return node("Gather", node("Reshape", states, "flat"), "wanted")

    states = node("LayerNormalization", "embedded", *parameters("embedding_norm"), epsilon=NORM_EPSILON)
    for layer in range(checkpoint.depth):
        attended = node(
            "Attention", states, *parameters(f"{layer}.attention"), domain=_FUSED, num_heads=checkpoint.heads
        )
        if layer == checkpoint.depth - 1:  # three quarters of the last layer are needed for the wanted pieces only
            states, attended = wanted_rows(states), wanted_rows(attended)
        states = added_and_normed(states, attended, f"{layer}.mix")
        expanded = node("MatMul", states, f"{layer}.expand.weight")
        activated = node("BiasGelu", expanded, f"{layer}.expand.bias", domain=_FUSED)
        states = added_and_normed(states, activated, f"{layer}.contract")

    constants = {**weights, "flat": np.array([-1, width], np.int64)}
    graph = helper.make_graph(
        nodes,
        "encoder",
        [
            helper.make_tensor_value_info("embedded", onnx.TensorProto.FLOAT, ["passages", "length", width]),
            helper.make_tensor_value_info("wanted", onnx.TensorProto.INT64, ["wanted"]),
        ],
        [helper.make_tensor_value_info(states, onnx.TensorProto.FLOAT, ["wanted", width])],
        [numpy_helper.from_array(array, name) for name, array in constants.items()],
    )
    versions = [helper.make_opsetid("", 17), helper.make_opsetid(_FUSED, 1)]
    return helper.make_model(graph, opset_imports=versions, ir_version=9).SerializeToString()
