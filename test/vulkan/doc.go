// Package vulkan tests that compiled shaders, dispatched on Mesa's lavapipe, compute what the interpreter does.
//
// The tests skip if there is no such driver, unless STRATA_REQUIRE_VULKAN=1 makes that a failure.
package vulkan
