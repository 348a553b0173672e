package store_test

import _ "github.com/teardown/teardown/internal/cloud/drivers" // registers the clouds that the tests name
