#pragma once

#include "engine/support/task.h"

#include <atomic>
#include <exception>
#include <string_view>
#include <vector>

namespace heatprint {

/// What read(piece) returns for each piece of a long text, in order. next_cut(rest) is the first offset at
/// which a piece may begin, or npos. Pieces are read on all threads, and the earliest one's error is thrown.
template <class NextCut, class Read>
auto read_in_pieces(std::string_view text, NextCut next_cut, const Task& task, Read read) {
    constexpr std::size_t least_bytes = 1 << 17;
    std::vector<std::string_view> pieces;
    do {
        const std::string_view rest = text.substr(std::min(least_bytes, text.size()));
        pieces.emplace_back(text.begin(), rest.begin() + std::min<std::size_t>(next_cut(rest), rest.size()));
        text.remove_prefix(pieces.back().size());
    } while (!text.empty());

    std::vector<decltype(read(text))> results(pieces.size());
    std::vector<std::exception_ptr> errors(pieces.size());
    std::atomic<std::int64_t> failed = std::ssize(pieces);
    parallel_for(std::ssize(pieces), task, message("Reading"), [&](std::int64_t i) {
        try {
            if (i < failed)
                results[i] = read(pieces[i]);
        } catch (const Error&) {
            errors[i] = std::current_exception();
            failed = i;
        }
    });
    for (const std::exception_ptr& error : errors)
        if (error)
            std::rethrow_exception(error);
    return results;
}

} // namespace heatprint
