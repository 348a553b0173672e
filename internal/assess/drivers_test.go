package assess_test

import _ "github.com/teardown/teardown/internal/cloud/drivers"
