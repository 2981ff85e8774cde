//! Responses of the OpenAI Responses API.

use serde_json::json;

use super::{Completion, RESPONSE_TEXT, Response, format_call_id};

pub fn encode_completion(completion: &Completion) -> Response {
    let item_id = format!("item_{}", completion.id);
    let item = match &completion.tool_call {
        Some(call) => json!({
            "type": "function_call",
            "id": item_id,
            "status": "completed",
            "call_id": format_call_id(completion.id),
            "name": call.name,
            "arguments": call.input.to_string(),
        }),
        None => {
            let content = json!([{ "type": "output_text", "text": RESPONSE_TEXT, "annotations": [] }]);
            json!({ "type": "message", "id": item_id, "status": "completed", "role": "assistant", "content": content })
        }
    };
    let id = format!("resp_{}", completion.id);
    let response = json!({
        "id": id,
        "object": "response",
        "created_at": 1,
        "model": completion.request["model"],
        "status": "completed",
        "output": [item],
        // Without `usage` Codex estimates it, and compacts the conversation when a small context window fills up.
        "usage": { "input_tokens": 1, "output_tokens": 1, "total_tokens": 2 },
    });
    if !completion.is_streamed {
        return Response::Json(response);
    }
    let created = json!({ "id": id, "created_at": 1, "model": completion.request["model"], "output": [] });
    Response::from_typed_events([
        json!({ "type": "response.created", "response": created }),
        json!({ "type": "response.output_item.added", "output_index": 0, "item": item }),
        json!({ "type": "response.output_item.done", "output_index": 0, "item": item }),
        json!({ "type": "response.completed", "response": response }),
    ])
}
