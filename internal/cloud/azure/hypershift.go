package azure

import (
	"time"

	"github.com/teardown/teardown/internal/snapshot"
)

// privateGrace allows for the time that Azure takes to remove a private link.
const privateGrace = 20 * time.Minute

func hostedGrace(hosted *snapshot.Object) time.Duration {
	if topology := hosted.Text("spec.platform.azure.topology"); topology == "Private" || topology == "PublicAndPrivate" {
		return privateGrace
	}
	return 0
}
