//! Responses of the OpenAI Chat Completions API.

use serde_json::json;

use super::{Completion, RESPONSE_TEXT, Response, format_call_id};

pub fn encode_completion(completion: &Completion) -> Response {
    let (message, finish_reason) = match &completion.tool_call {
        Some(call) => {
            let function = json!({ "name": call.name, "arguments": call.input.to_string() });
            let id = format_call_id(completion.id);
            let call = json!({ "index": 0, "id": id, "type": "function", "function": function });
            (json!({ "role": "assistant", "tool_calls": [call] }), "tool_calls")
        }
        None => (json!({ "role": "assistant", "content": RESPONSE_TEXT }), "stop"),
    };
    let (object, message_key) =
        if completion.is_streamed { ("chat.completion.chunk", "delta") } else { ("chat.completion", "message") };
    let body = json!({
        "id": format!("chat_{}", completion.id),
        "object": object,
        "created": 1,
        "model": completion.request["model"],
        "choices": [{ "index": 0, message_key: message, "finish_reason": finish_reason }],
        "usage": { "prompt_tokens": 1, "completion_tokens": 1, "total_tokens": 2 },
    });
    match completion.is_streamed {
        true => Response::EventStream(format!("data: {body}\n\ndata: [DONE]\n\n")),
        false => Response::Json(body),
    }
}
