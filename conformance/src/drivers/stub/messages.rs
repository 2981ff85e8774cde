//! Responses of the Anthropic Messages API.

use serde_json::json;

use super::{Completion, RESPONSE_TEXT, Response, format_call_id};

pub fn encode_completion(completion: &Completion) -> Response {
    let (mut block, stop_reason) = match &completion.tool_call {
        Some(call) => {
            let id = format_call_id(completion.id);
            (json!({ "type": "tool_use", "id": id, "name": call.name, "input": call.input }), "tool_use")
        }
        None => (json!({ "type": "text", "text": RESPONSE_TEXT }), "end_turn"),
    };
    let usage = json!({ "input_tokens": 1, "output_tokens": 1 });
    let mut message = json!({
        "id": format!("msg_{}", completion.id),
        "type": "message",
        "role": "assistant",
        "model": completion.request["model"],
        "content": [],
        "usage": usage,
    });
    if !completion.is_streamed {
        (message["content"], message["stop_reason"]) = (json!([block]), stop_reason.into());
        return Response::Json(message);
    }
    // A stream starts with an empty block, and sends the content as a delta.
    let (key, empty_content, delta) = match &completion.tool_call {
        Some(call) => {
            ("input", json!({}), json!({ "type": "input_json_delta", "partial_json": call.input.to_string() }))
        }
        None => ("text", json!(""), json!({ "type": "text_delta", "text": RESPONSE_TEXT })),
    };
    block[key] = empty_content;
    Response::from_typed_events([
        json!({ "type": "message_start", "message": message }),
        json!({ "type": "content_block_start", "index": 0, "content_block": block }),
        json!({ "type": "content_block_delta", "index": 0, "delta": delta }),
        json!({ "type": "content_block_stop", "index": 0 }),
        json!({ "type": "message_delta", "delta": { "stop_reason": stop_reason }, "usage": usage }),
        json!({ "type": "message_stop" }),
    ])
}
