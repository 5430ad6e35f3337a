"""A BERT encoder as a graph for ONNX Runtime, built from weights in memory."""

import os
from typing import Any

import numpy as np
import onnx
from onnx import helper, numpy_helper

from scan_core.arrays import Floats, Ints
from scan_core.encoder.checkpoint import Checkpoint, Weights

NORM_EPSILON = 1e-12
_FUSED = "com.microsoft"  # the domain of the runtime's fused operators
_OPERATOR_SET = 17  # the version of ONNX's own operators
_FILE_VERSION = 9  # and that of its format
_GPU = "CUDAExecutionProvider"
_CPU = "CPUExecutionProvider"
_STATE_STEPS = 127  # on each side of zero, in a state that is rounded to 8 bits
_WEIGHT_STEPS = 63  # likewise in a weight. With more, the sums of an x86 processor without VNNI could overflow


class Transformer:
    """The layers of a checkpoint, ready to run with some weights.

    One call uses one thread, so its result does not depend on the number of cores. Calls may run side by side.
    On a processor, matrices are multiplied in 8 bits unless `exact` is set. That is two to three times as fast.
    """

    def __init__(self, checkpoint: Checkpoint, weights: Weights, exact: bool = False) -> None:
        os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")  # the runtime reads it when it is imported
        import onnxruntime

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.enable_mem_pattern = False  # it would keep a plan for each shape of batch
        has_gpu = _GPU in onnxruntime.get_available_providers()
        model = _model(checkpoint, _Graph(weights, exact or has_gpu))
        self._checkpoint = checkpoint
        self._session = onnxruntime.InferenceSession(model, options, [_GPU, _CPU] if has_gpu else [_CPU])

    def states(self, pieces: Ints, wanted: Ints) -> Floats:
        """(W, D) the last layer's states for passages (B, L) of one length. `wanted` (W,) counts along all B L pieces.

        No passage is padded, so a state does not depend on the other passages of the batch.
        """
        inputs = {"embedded": self._checkpoint.embed(pieces), "wanted": wanted.astype(np.int64)}
        return self._session.run(None, inputs)[0]


class _Graph:
    """A graph under construction. Each method adds to it, and returns the name of the value that it computes."""

    def __init__(self, weights: Weights, exact: bool) -> None:
        self.weights = weights
        self.exact = exact
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[onnx.TensorProto] = []

    def node(self, operator: str, *inputs: str, **attributes: Any) -> str:
        output = f"value{len(self.nodes)}"
        self.nodes.append(helper.make_node(operator, inputs, [output], **attributes))
        return output

    def constant(self, array: Any) -> str:
        self.constants.append(numpy_helper.from_array(np.asarray(array), f"constant{len(self.constants)}"))
        return self.constants[-1].name

    def parameters(self, *names: str) -> list[str]:
        return [self.constant(self.weights[name]) for name in names]

    def products(self, states: str, *matrices: Floats) -> list[str]:
        """The states times each matrix.

        Each state is rounded on a scale of its own. The runtime's own quantisation has one for the whole batch, which
        would make a use's vector depend on the uses beside it.
        """
        if self.exact:
            return [self.node("MatMul", states, self.constant(matrix)) for matrix in matrices]
        state_step = self.constant(np.float32(1 / _STATE_STEPS))
        zero = self.constant(np.uint8(_STATE_STEPS + 1))
        largest = self.node("ReduceMax", self.node("Abs", states), axes=[-1])
        rounded = self.node("QuantizeLinear", self.node("Div", states, largest), state_step, zero)
        products = []
        for matrix in matrices:
            column_steps = np.abs(matrix).max(axis=0) / _WEIGHT_STEPS
            rounded_matrix = self.constant(np.rint(matrix / column_steps).astype(np.int8))
            inputs = [rounded, rounded_matrix, state_step, self.constant(column_steps), zero]
            product = self.node("MatMulIntegerToFloat", *inputs, domain=_FUSED)
            products.append(self.node("Mul", product, largest))
        return products

    def attended(self, states: str, part: str, heads: int) -> str:
        """The states after self-attention."""
        query_key_value = self.products(states, *np.split(self.weights[f"{part}.weight"], 3, axis=1))
        inputs = *query_key_value, *self.parameters(f"{part}.bias")
        return self.node("MultiHeadAttention", *inputs, domain=_FUSED, num_heads=heads)

    def expanded(self, states: str, part: str) -> str:
        """The states after the first, widening map of the feed-forward block, and its GELU."""
        [product] = self.products(states, self.weights[f"{part}.weight"])
        return self.node("BiasGelu", product, *self.parameters(f"{part}.bias"), domain=_FUSED)

    def added_and_normed(self, states: str, update: str, part: str) -> str:
        """The layer norm of the states plus a linear map of `update`."""
        [product] = self.products(update, self.weights[f"{part}.weight"])
        parameters = self.parameters(f"{part}_norm.weight", f"{part}_norm.bias", f"{part}.bias")
        return self.node("SkipLayerNormalization", product, states, *parameters, domain=_FUSED, epsilon=NORM_EPSILON)

    def wanted_rows(self, states: str, width: int) -> str:
        """The states of the wanted pieces alone."""
        return self.node("Gather", self.node("Reshape", states, self.constant(np.array([-1, width]))), "wanted")


def _model(checkpoint: Checkpoint, graph: _Graph) -> bytes:
    """The serialised ONNX model, from the embedded pieces to the last layer's states of the wanted ones."""
    width = len(graph.weights["embedding_norm.bias"])
    norm = graph.parameters("embedding_norm.weight", "embedding_norm.bias")
    states = graph.node("LayerNormalization", "embedded", *norm, epsilon=NORM_EPSILON)
    for layer in range(checkpoint.depth):
        attended = graph.attended(states, f"{layer}.attention", checkpoint.heads)
        if layer == checkpoint.depth - 1:  # three quarters of the last layer are needed for the wanted pieces only
            states = graph.wanted_rows(states, width)
            attended = graph.wanted_rows(attended, width)
        states = graph.added_and_normed(states, attended, f"{layer}.mix")
        states = graph.added_and_normed(states, graph.expanded(states, f"{layer}.expand"), f"{layer}.contract")

    inputs = [
        helper.make_tensor_value_info("embedded", onnx.TensorProto.FLOAT, ["passages", "length", width]),
        helper.make_tensor_value_info("wanted", onnx.TensorProto.INT64, ["wanted"]),
    ]
    output = helper.make_tensor_value_info(states, onnx.TensorProto.FLOAT, ["wanted", width])
    whole = helper.make_graph(graph.nodes, "encoder", inputs, [output], graph.constants)
    versions = [helper.make_opsetid("", _OPERATOR_SET), helper.make_opsetid(_FUSED, 1)]
    return helper.make_model(whole, opset_imports=versions, ir_version=_FILE_VERSION).SerializeToString()
