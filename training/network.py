"""The network, and the file that src/scan/network.rs reads."""

from collections.abc import Iterator

import torch
from torch import Tensor, nn

from camera import PATCH
from contents import CLASSES

# The channels of each 3x3 convolution, and whether 2x2 max pooling follows it.
CONVOLUTIONS = ((16, True), (48, True), (64, False), (64, True), (96, False))
HIDDEN = 96


def build() -> nn.Sequential:
    layers: list[nn.Module] = []
    channels, side = 1, PATCH
    for outputs, is_pooled in CONVOLUTIONS:
        layers.append(nn.Conv2d(channels, outputs, 3, padding=1, bias=False))
        if is_pooled:
            layers.append(nn.MaxPool2d(2))
            side //= 2
        # Normalising after pooling is cheaper. Its scale stays positive, so it still folds.
        norm = nn.BatchNorm2d(outputs)
        norm.weight.requires_grad = False
        layers += [norm, nn.ReLU(inplace=True)]
        channels = outputs
    hidden = nn.Linear(channels * side * side, HIDDEN)
    layers += [_Flatten(), nn.Dropout(0.15), hidden, nn.ReLU(), nn.Linear(HIDDEN, CLASSES)]
    return nn.Sequential(*layers)


class _Flatten(nn.Module):
    """Lists the channels of each pixel together."""

    def forward(self, maps: Tensor) -> Tensor:
        return maps.permute(0, 2, 3, 1).flatten(1)


def to_bytes(network: nn.Sequential) -> bytes:
    """Each layer's weights, input by input, and then its biases, as little-endian f32."""
    with torch.no_grad():
        numbers = torch.cat([tensor.flatten() for tensor in _folded(network)])
    return numbers.numpy().astype("<f4").tobytes()


def _folded(network: nn.Sequential) -> Iterator[Tensor]:
    convolutions = (layer for layer in network if isinstance(layer, nn.Conv2d))
    for layer in network:
        if isinstance(layer, nn.BatchNorm2d):
            state = layer.state_dict()
            scale = (state["running_var"] + layer.eps).rsqrt()
            yield next(convolutions).weight.permute(2, 3, 1, 0) * scale
            yield layer.bias - state["running_mean"] * scale
        elif isinstance(layer, nn.Linear):
            yield layer.weight.T
            yield layer.bias
