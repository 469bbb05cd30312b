"""A network, and the file that src/scan/network.rs reads."""

from collections.abc import Iterator

import torch
from torch import Tensor, nn

from models import Model


def build(model: Model) -> nn.Sequential:
    layers: list[nn.Module] = []
    channels, side = 1, model.side
    for outputs, pooling in model.convolutions:
        layers.append(nn.Conv2d(channels, outputs, 3, padding=1, bias=False))
        if pooling > 1:
            layers.append(nn.MaxPool2d(pooling))
        # Normalising after pooling is cheaper. Its scale stays positive, so it still folds.
        norm = nn.BatchNorm2d(outputs)
        norm.weight.requires_grad = False
        layers += [norm, nn.ReLU(inplace=True)]
        channels, side = outputs, side // pooling
    hidden = nn.Linear(channels * side * side, model.hidden)
    output = nn.Linear(model.hidden, sum(model.questions))
    # Where one pixel is left, no other can make up for a channel that is dropped.
    dropout = nn.Dropout(0.1 if side > 1 else 0)
    return nn.Sequential(*layers, _Flatten(), dropout, hidden, nn.ReLU(), output)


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
