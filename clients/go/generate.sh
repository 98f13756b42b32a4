#!/usr/bin/env bash
# Writes the stubs in internal/ from proto/, under the given folder or else this one.
# PROTOC is the command that runs protoc.
set -euo pipefail
cd "$(dirname "$0")"
out=${1:-.}

plugins=$(mktemp -d)
trap 'rm -rf "$plugins"' EXIT
go build -o "$plugins" google.golang.org/protobuf/cmd/protoc-gen-go
GOBIN=$plugins go install google.golang.org/grpc/cmd/protoc-gen-go-grpc@v1.6.2

options=module=floodline
options+=,Mfloodline/v1/agent.proto=floodline/internal/agentpb
options+=,Mfloodline/soup/v1/pieces.proto=floodline/internal/souppb
options+=,Mfloodline/soup/v1/turn.proto=floodline/internal/souppb
PATH=$plugins:$PATH ${PROTOC:-../../.venv/bin/python -m grpc_tools.protoc} -I../../proto \
    --go_out="$options:$out" --go-grpc_out="$options:$out" \
    floodline/v1/agent.proto floodline/soup/v1/{pieces,turn}.proto
