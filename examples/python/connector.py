"""A whole connector with no library: it keeps each record that it subscribes to as a JSON file in the current folder."""

import json
import os
import time
import urllib.error
import urllib.request
from pathlib import Path
from typing import Any

CLAIM = 'mutation { claimDeliveries(integrationKey: "files", waitSeconds: 25) { id action hiveId payload } }'
ACKNOWLEDGE = "mutation($id: ID!, $ids: [String!]) { acknowledge(id: $id, externalId: $ids) { problems { message } } }"
DECLINE = "mutation($id: ID!, $reason: String!) { decline(id: $id, reason: $reason) { id } }"


def call(mutation: str, **variables: Any) -> Any:
    """Returns the mutation's result. All three are safe to repeat, so it waits out a hub that is away or busy."""
    request = urllib.request.Request(
        os.environ["SKEP_URL"] + "/graphql",
        json.dumps({"query": mutation, "variables": variables}).encode(),
        {"Authorization": "Bearer " + os.environ["SKEP_TOKEN"], "Content-Type": "application/json"},
    )
    while True:
        try:
            with urllib.request.urlopen(request, timeout=60) as response:
                answer = json.load(response)
        except OSError as error:
            if isinstance(error, urllib.error.HTTPError) and error.code < 500 and error.code != 429:
                raise
            time.sleep(2)
            continue
        if "errors" in answer:
            raise RuntimeError(answer["errors"][0]["message"])
        return next(iter(answer["data"].values()))


def store(delivery: dict[str, Any]) -> list[str]:
    """Returns this system's IDs of the record. After a merge there are two, and both files are kept."""
    if delivery["action"] == "NOTICE":
        return []
    data = delivery["payload"]["data"]
    # Naming a new file after the record makes it harmless to store twice.
    names: list[str] = data["externalId"] or [f"{delivery['hiveId']}.json"]
    for file in (Path(Path(name).name) for name in names):
        if delivery["action"] == "DELETE":
            file.unlink(missing_ok=True)
        else:
            file.write_text(json.dumps(data))
    return names


while True:
    for delivery in call(CLAIM):
        try:
            ids = store(delivery)
        except OSError as error:
            call(DECLINE, id=delivery["id"], reason=str(error))
        else:
            call(ACKNOWLEDGE, id=delivery["id"], ids=ids)
