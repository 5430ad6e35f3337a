"""Running an encoder's graph with ONNX Runtime.

A graph is an ONNX model without weights. It takes `embedded` (B, L, D), the embeddings of the pieces of B passages,
and `wanted` (W,), which counts along all B L pieces. It gives a row for each wanted piece. Every other input is a
tensor of the checkpoint or of the adapter, by its name there. So nothing here knows an architecture.

CTranslate2 is about as fast as this runtime, but cannot skip the unwanted pieces of the last layer.
"""

import os
from typing import Any

import numpy as np
import onnx
from onnx import helper, numpy_helper
from onnx.reference import ReferenceEvaluator

from scan_core.arrays import Floats, Ints
from scan_core.encoder.checkpoint import Checkpoint, Weights

FUSED = "com.microsoft"  # the domain of the runtime's fused operators
_OPERATOR_SET = 17  # the version of ONNX's own operators
_FILE_VERSION = 9  # and that of its format
_INPUTS = ("embedded", "wanted")
_GPU = "CUDAExecutionProvider"
_CPU = "CPUExecutionProvider"
_STATE_STEPS = 127  # on each side of zero, in a state that is rounded to 8 bits
_WEIGHT_STEPS = 63  # likewise in a weight. With more, the sums of an x86 processor without VNNI could overflow


class Transformer:
    """A graph, ready to run with the weights of a checkpoint and an adapter.

    One call uses one thread, so its result does not depend on the number of cores. Calls may run side by side.
    On a processor, matrices are multiplied in 8 bits unless `exact` is set. That is two to three times as fast.
    """

    def __init__(
        self, graph: bytes, checkpoint: Checkpoint, adapter: Weights | None = None, exact: bool = False
    ) -> None:
        os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")  # the runtime reads it when it is imported
        import onnxruntime

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.enable_mem_pattern = False  # it would keep a plan for each shape of batch
        has_gpu = _GPU in onnxruntime.get_available_providers()
        model = _with_weights(onnx.load_from_string(graph).graph, checkpoint, adapter or {}, exact or has_gpu)
        self._checkpoint = checkpoint
        self._session = onnxruntime.InferenceSession(model, options, [_GPU, _CPU] if has_gpu else [_CPU])

    def states(self, pieces: Ints, wanted: Ints) -> Floats:
        """(W, D) the graph's output for passages (B, L) of one length. `wanted` (W,) counts along all B L pieces.

        No passage is padded, so a state does not depend on the other passages of the batch.
        """
        return self.run(self._checkpoint.embed(pieces), wanted)

    def run(self, embedded: Floats, wanted: Ints) -> Floats:
        """The same for passages (B, L, D) whose pieces are embedded already."""
        return self._session.run(None, {"embedded": embedded, "wanted": wanted.astype(np.int64)})[0]


class GraphBuilder:
    """A graph under construction. Each method adds to it, and returns the name of the value that it computes."""

    def __init__(self, prefix: str) -> None:
        self.prefix = prefix
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[onnx.TensorProto] = []

    def node(self, operator: str, *inputs: str, output: str = "", **attributes: Any) -> str:
        output = output or f"{self.prefix}{len(self.nodes)}"
        self.nodes.append(helper.make_node(operator, inputs, [output], **attributes))
        return output

    def constant(self, array: Any, name: str = "") -> str:
        name = name or f"{self.prefix}-{len(self.constants)}"
        self.constants.append(numpy_helper.from_array(np.asarray(array), name))
        return name

    def to_bytes(self, inputs: list[onnx.ValueInfoProto], output: onnx.ValueInfoProto) -> bytes:
        graph = helper.make_graph(self.nodes, "encoder", inputs, [output], self.constants)
        versions = [helper.make_opsetid("", _OPERATOR_SET), helper.make_opsetid(FUSED, 1)]
        return helper.make_model(graph, opset_imports=versions, ir_version=_FILE_VERSION).SerializeToString()


class _Constants:
    """The values of a graph that do not depend on the text. Each is computed when asked for, and is not kept."""

    def __init__(self, graph: onnx.GraphProto, checkpoint: Checkpoint, adapter: Weights) -> None:
        self._checkpoint = checkpoint
        self._arrays = {tensor.name: numpy_helper.to_array(tensor) for tensor in graph.initializer} | adapter
        self._makers: dict[str, onnx.NodeProto] = {}
        self.names = {*self._arrays, *(given.name for given in graph.input)}.difference(_INPUTS)
        for node in graph.node:
            if self.names.issuperset(node.input):
                self._makers |= dict.fromkeys(node.output, node)
                self.names.update(node.output)

    def value(self, name: str) -> Any:
        if node := self._makers.get(name):
            inputs = {source: self.value(source) for source in node.input}
            [value] = ReferenceEvaluator(node, opsets={"": _OPERATOR_SET}).run([name], inputs)
            return value
        return self._arrays[name] if name in self._arrays else self._checkpoint.tensor(name)


def _with_weights(graph: onnx.GraphProto, checkpoint: Checkpoint, adapter: Weights, exact: bool) -> bytes:
    """The graph as a whole model. Unless `exact`, each product of states and a constant matrix is in 8 bits."""
    constants = _Constants(graph, checkpoint, adapter)
    built = GraphBuilder("rounded")
    rounded: dict[str, tuple[str, str]] = {}  # states that several matrices multiply are rounded once
    needed: set[str] = set()
    for node in graph.node:
        if constants.names.issuperset(node.output):
            continue
        if not exact and node.op_type == "MatMul" and node.input[1] in constants.names:
            states, matrix = node.input
            if states not in rounded:
                rounded[states] = _rounded_states(built, states)
            _rounded_product(built, *rounded[states], constants.value(matrix), node.output[0])
        else:
            built.nodes.append(node)
            needed |= constants.names.intersection(node.input)
    for name in sorted(needed):
        built.constant(constants.value(name), name)
    return built.to_bytes([given for given in graph.input if given.name in _INPUTS], graph.output[0])


def _rounded_states(graph: GraphBuilder, states: str) -> tuple[str, str]:
    """The states in 8 bits, and the scale of each.

    The runtime's own quantisation has one scale for the whole batch, which would make a use's vector depend on the uses
    beside it.
    """
    largest = graph.node("ReduceMax", graph.node("Abs", states), axes=[-1])
    return graph.node("QuantizeLinear", graph.node("Div", states, largest), *_state_step_and_zero(graph)), largest


def _rounded_product(graph: GraphBuilder, states: str, scales: str, matrix: Floats, output: str) -> None:
    state_step, zero = _state_step_and_zero(graph)
    column_steps = np.abs(matrix).max(axis=0) / _WEIGHT_STEPS
    rounded_matrix = graph.constant(np.rint(matrix / column_steps).astype(np.int8))
    inputs = [states, rounded_matrix, state_step, graph.constant(column_steps), zero]
    graph.node("Mul", graph.node("MatMulIntegerToFloat", *inputs, domain=FUSED), scales, output=output)


def _state_step_and_zero(graph: GraphBuilder) -> tuple[str, str]:
    return graph.constant(np.float32(1 / _STATE_STEPS)), graph.constant(np.uint8(_STATE_STEPS + 1))
