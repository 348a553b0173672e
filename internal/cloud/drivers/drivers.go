// Package drivers registers every cloud. Import it for that effect.
package drivers

import (
	_ "github.com/teardown/teardown/internal/cloud/aws"   // registers itself
	_ "github.com/teardown/teardown/internal/cloud/azure" // registers itself
)
