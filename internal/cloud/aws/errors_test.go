package aws

import (
	"testing"

	"github.com/aws/smithy-go"
)

func TestOnlySomeErrorCodesMeanThatThereIsNone(t *testing.T) {
	for code, want := range map[string]bool{
		"InvalidInstanceID.NotFound": true, "NatGatewayNotFound": true, "LoadBalancerNotFound": true, "TargetGroupNotFound": true,
		"NoSuchEntity": true, "NoSuchHostedZone": true, "NoSuchBucket": true, "UnknownResourceException": true, noSuchSecret: true,
		"InvalidInstanceID.Malformed": false, "NoSuchHealthCheck": false, "UnauthorizedOperation": false, "AuthFailure": false, "": false,
	} {
		if got := isNotFound(&smithy.GenericAPIError{Code: code}); got != want {
			t.Errorf("%q means that there is none: %t", code, got)
		}
	}
}
