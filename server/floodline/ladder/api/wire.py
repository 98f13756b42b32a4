"""What the server and the client must agree on, beyond the messages."""

import re

import grpc
from google.protobuf.descriptor import EnumDescriptor, ServiceDescriptor

from floodline.errors import HostError, InputError
from floodline.ladder import refusals
from floodline.proto.v1 import ladder_pb2

SERVICE: ServiceDescriptor = ladder_pb2.DESCRIPTOR.services_by_name["LadderService"]
CHUNK_BYTES = 2**20
RETRY_AFTER = "retry-after"
OUR_ANSWER = "floodline-answer"
"""A trailer that tells the ladder's own refusals from those of gRPC or a proxy."""

CODES: dict[type[Exception], grpc.StatusCode] = {
    refusals.UnauthenticatedError: grpc.StatusCode.UNAUTHENTICATED,
    refusals.ForbiddenError: grpc.StatusCode.PERMISSION_DENIED,
    refusals.NotFoundError: grpc.StatusCode.NOT_FOUND,
    refusals.ConflictError: grpc.StatusCode.FAILED_PRECONDITION,
    refusals.RateLimitError: grpc.StatusCode.RESOURCE_EXHAUSTED,
    InputError: grpc.StatusCode.INVALID_ARGUMENT,
    HostError: grpc.StatusCode.UNAVAILABLE,
}
"""The first that fits an error is its code."""


def snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


def enum_number(enum: EnumDescriptor, word: str) -> int:
    """From `round-robin` to the number of TOURNAMENT_FORMAT_ROUND_ROBIN."""
    name = f"{snake_case(enum.name)}_{word.replace('-', '_')}".upper()
    return int(enum.values_by_name[name].number)


def enum_word(enum: EnumDescriptor, number: int) -> str:
    """The reverse. A number from a newer Floodline is `unknown`."""
    if number not in enum.values_by_number:
        return "unknown"
    name: str = enum.values_by_number[number].name
    return name.lower().removeprefix(f"{snake_case(enum.name)}_").replace("_", "-")


def chunks(data: bytes) -> list[bytes]:
    return [data[start : start + CHUNK_BYTES] for start in range(0, len(data), CHUNK_BYTES)]
