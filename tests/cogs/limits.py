"""Discord's limits, checked on every request that the bot has made."""

MODAL = 9  # a type of response


def _walk(components):
    for component in components:
        yield component
        yield from _walk(component.get("components", ()))


def check_message(body):
    content = body.get("content") or ""
    assert len(content) <= 2000
    assert not any(line.endswith("…") for line in content.splitlines()), f"cut short: {content}"
    parts = list(_walk(body.get("components") or ()))
    rows = [part for part in parts if part["type"] == 1]
    assert len(rows) <= 5
    assert len(parts) <= 40
    assert all(1 <= len(row["components"]) <= 5 for row in rows)
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    assert len(set(ids)) == len(ids)
    assert all(1 <= len(custom_id) <= 100 for custom_id in ids)
    for part in parts:
        assert len(part.get("label") or "") <= 80
        assert len(part.get("placeholder") or "") <= 150
        assert len(part.get("content") or "") <= 4000
        options = part.get("options", ())
        assert len(options) <= 25
        assert len({option["value"] for option in options}) == len(options)
        assert all(len(option.get(key) or "") <= 100 for option in options for key in ("label", "value", "description"))
    assert sum(len(embed.get("description", "")) for embed in body.get("embeds") or ()) <= 4096
    assert all(len(file.get("description") or "") <= 1024 for file in body.get("attachments") or ())
    assert len(str(body.get("nonce", ""))) <= 25


def check_modal(modal):
    assert 1 <= len(modal["title"]) <= 45
    assert 1 <= len(modal["custom_id"]) <= 100
    assert 1 <= len(modal["components"]) <= 5
    for part in modal["components"]:
        texts = {"label": 45, "description": 100, "content": 4000}
        assert all(len(part.get(key) or "") <= most for key, most in texts.items())
        assert not any((part.get(key) or "").endswith("…") for key in texts), f"cut short: {part}"


def check_requests(env):
    """Gives how many messages there were to check."""
    for request in env.http_requests:
        if request.path.endswith("/callback") and request.json and request.json["type"] == MODAL:
            check_modal(request.json["data"])
    bodies = [request.json for request in env.http_requests if "/messages" in request.path and request.json]
    for body in bodies:
        check_message(body)
    return len(bodies)
