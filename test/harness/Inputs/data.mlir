// This file is data, not a test.
