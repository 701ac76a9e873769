#pragma once

// All of Heatprint's interface. docs/api.md describes it.

#include "engine/api/describe.h"
#include "engine/api/graphs.h"
#include "engine/api/learn.h"
