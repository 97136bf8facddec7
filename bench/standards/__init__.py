"""The benchmark of SLH-DSA, XMSS and LMS. docs/speed.md has the method."""
