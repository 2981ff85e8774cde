//! Responses of the Gemini `generateContent` API.

use serde_json::json;

use super::{Completion, RESPONSE_TEXT, Response, format_call_id};

pub fn encode_completion(completion: &Completion) -> Response {
    // Gemini CLI retries a request for structured output until the text is valid JSON.
    let expects_json = completion.request["generationConfig"]["responseMimeType"] == "application/json";
    let part = match &completion.tool_call {
        Some(call) => {
            json!({ "functionCall": { "id": format_call_id(completion.id), "name": call.name, "args": call.input } })
        }
        None => json!({ "text": if expects_json { "{}" } else { RESPONSE_TEXT } }),
    };
    let body = json!({ "candidates": [{ "content": { "role": "model", "parts": [part] }, "finishReason": "STOP" }] });
    if completion.is_streamed { Response::EventStream(format!("data: {body}\n\n")) } else { Response::Json(body) }
}
