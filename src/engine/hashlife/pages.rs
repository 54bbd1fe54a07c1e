//! Huge pages, which spare a table that is read at random many misses in address translation.

/// Asks Linux for huge pages under a large vector's whole capacity. A refusal costs only speed.
#[cfg(target_os = "linux")]
pub(super) fn prefer_huge_pages<T>(vector: &Vec<T>) {
    const SMALLEST_BYTES: usize = 4 << 20;
    let bytes = vector.capacity() * size_of::<T>();
    if bytes < SMALLEST_BYTES {
        return;
    }
    // SAFETY: the advice changes no contents and no rights, even in the first and last pages, which others may share.
    // Leaving those out would split the mapping, and the allocator could no longer grow it without a copy.
    unsafe {
        let before = vector.as_ptr().addr() % libc::sysconf(libc::_SC_PAGESIZE) as usize;
        libc::madvise(vector.as_ptr().wrapping_byte_sub(before).cast_mut().cast(), before + bytes, libc::MADV_HUGEPAGE);
    }
}

#[cfg(not(target_os = "linux"))]
pub(super) fn prefer_huge_pages<T>(_: &Vec<T>) {}
