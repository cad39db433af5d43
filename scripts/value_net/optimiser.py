"""Adam in the eigenbasis of each matrix's gradients: SOAP, by Vyas and others (2024).

The net's inputs are strongly correlated, and plain Adam needs several times the games to untangle them.
"""

from collections.abc import Iterable

import torch
from torch import Tensor

MOMENTUM = 0.95
MEMORY = 0.995
STEPS_A_BASIS = 40


class Soap:
    def __init__(self, matrices: Iterable[Tensor]) -> None:
        self.matrices = [RotatedAdam(matrix) for matrix in matrices]
        self.steps = 0

    @torch.no_grad()
    def step(self, rate: float, decay: float) -> None:
        """Uses up the gradients."""
        self.steps += 1
        for matrix in self.matrices:
            matrix.step(self.steps, rate, decay)


class RotatedAdam:
    def __init__(self, weights: Tensor) -> None:
        self.weights = weights
        self.mean = torch.zeros_like(weights)
        self.squares = torch.zeros_like(weights)  # In the basis.
        self.covariances = [torch.zeros(size, size) for size in weights.shape]
        self.left, self.right = (torch.eye(size) for size in weights.shape)

    def step(self, number: int, rate: float, decay: float) -> None:
        gradient, self.weights.grad = self.weights.grad, None
        self.covariances[0].addmm_(gradient, gradient.T, beta=MEMORY)
        self.covariances[1].addmm_(gradient.T, gradient, beta=MEMORY)
        if number % STEPS_A_BASIS == 1:
            self.change_basis()
        self.mean.lerp_(gradient, 1 - MOMENTUM)
        self.squares.lerp_((self.left.T @ gradient @ self.right).square(), 1 - MEMORY)
        deviations = (self.squares / (1 - MEMORY**number)).sqrt()
        # Some inputs never vary, and the rounding errors in their directions must not be magnified.
        change = (self.left.T @ self.mean @ self.right) / (deviations + 1e-3 * deviations.mean() + 1e-12)
        self.weights.addmm_(self.left @ change, self.right.T, beta=1 - rate * decay, alpha=-rate)

    def change_basis(self) -> None:
        left, right = (torch.linalg.eigh(matrix.double()).eigenvectors.float() for matrix in self.covariances)
        self.squares = (left.T @ self.left).square() @ self.squares @ (self.right.T @ right).square()
        self.left, self.right = left, right
