//! The paths in git's index file, in versions 2 to 4 of its format.

/// The timestamps, device, inode, mode, owner and size that precede an entry's object id.
const STAT_LENGTH: usize = 40;
const MAX_PATH_LENGTH: usize = 4096;
const EXTENDED_FLAG: u8 = 0x40;

/// The paths in `index`, in its sorted order. A truncated index has the entries that are complete.
pub fn list_paths(index: &[u8], object_id_length: usize) -> Vec<String> {
    let mut paths = Vec::new();
    read_entries(index, object_id_length, &mut paths);
    paths
}

fn read_entries(index: &[u8], object_id_length: usize, paths: &mut Vec<String>) -> Option<()> {
    let (version, rest) = index.strip_prefix(b"DIRC")?.split_first_chunk()?;
    let (entry_count, mut rest) = rest.split_first_chunk()?;
    let mut path = Vec::new();
    for _ in 0..u32::from_be_bytes(*entry_count) {
        let flags_offset = STAT_LENGTH + object_id_length;
        let mut offset = flags_offset + if rest.get(flags_offset)? & EXTENDED_FLAG == 0 { 2 } else { 4 };
        let is_compressed = u32::from_be_bytes(*version) == 4;
        // In version 4, a path starts with the number of bytes to remove from the end of the previous one.
        let removed_length = if is_compressed { read_varint(rest, &mut offset)? } else { path.len() };
        path.truncate(path.len().checked_sub(removed_length)?);
        let end = offset + rest.get(offset..)?.iter().position(|byte| *byte == 0)?;
        path.extend_from_slice(&rest[offset..end]);
        if path.len() > MAX_PATH_LENGTH {
            return None;
        }
        paths.push(String::from_utf8_lossy(&path).into_owned());
        rest = rest.get(if is_compressed { end + 1 } else { (end + 1).next_multiple_of(8) }..)?;
    }
    Some(())
}

fn read_varint(bytes: &[u8], offset: &mut usize) -> Option<usize> {
    let mut value = 0_usize;
    loop {
        let byte = *bytes.get(*offset)?;
        *offset += 1;
        value += usize::from(byte & 0x7f);
        if byte & 0x80 == 0 {
            return Some(value);
        }
        value = value.checked_add(1)?.checked_mul(0x80)?;
    }
}
