/* Generated from jasmin/sha256_blocks8_x1_shani.jazz by jasminc 2026.03.2 through `make asm`. Do not edit. */
	.att_syntax
	.text
	.p2align	5
	.global	hg_shani_sha256_blocks8_x1
	.type	hg_shani_sha256_blocks8_x1, %function
hg_shani_sha256_blocks8_x1:
	lfence
	movq	$0, %rax
	vmovdqu	(%rsi), %xmm0
	vmovdqu	16(%rsi), %xmm1
	vpshufb	glob_data + 16(%rip), %xmm0, %xmm0
	vpshufb	glob_data + 16(%rip), %xmm1, %xmm2
	vpunpckhqdq	%xmm0, %xmm2, %xmm1
	vpunpcklqdq	%xmm0, %xmm2, %xmm3
	movq	$0, %rax
Lhg_shani_sha256_blocks8_x1$1:
	vmovdqu	(%rdx,%rax), %xmm0
	vpshufb	glob_data + 0(%rip), %xmm0, %xmm6
	vmovdqu	16(%rdx,%rax), %xmm0
	vpshufb	glob_data + 0(%rip), %xmm0, %xmm7
	vmovdqu	32(%rdx,%rax), %xmm0
	vpshufb	glob_data + 0(%rip), %xmm0, %xmm8
	vmovdqu	48(%rdx,%rax), %xmm0
	vpshufb	glob_data + 0(%rip), %xmm0, %xmm5
	vmovdqu	%xmm1, %xmm2
	vmovdqu	%xmm3, %xmm4
	vpaddd	glob_data + 32(%rip), %xmm6, %xmm0
	sha256rnds2	%xmm0, %xmm1, %xmm3
	vpshufd	$14, %xmm0, %xmm0
	sha256rnds2	%xmm0, %xmm3, %xmm1
	vpaddd	glob_data + 48(%rip), %xmm7, %xmm0
	sha256rnds2	%xmm0, %xmm1, %xmm3
	vpshufd	$14, %xmm0, %xmm0
	sha256rnds2	%xmm0, %xmm3, %xmm1
	sha256msg1	%xmm7, %xmm6
	vpalignr	$4, %xmm8, %xmm5, %xmm0
	vpaddd	%xmm0, %xmm6, %xmm6
	sha256msg2	%xmm5, %xmm6
	vpaddd	glob_data + 64(%rip), %xmm8, %xmm0
	sha256rnds2	%xmm0, %xmm1, %xmm3
	vpshufd	$14, %xmm0, %xmm0
	sha256rnds2	%xmm0, %xmm3, %xmm1
	sha256msg1	%xmm8, %xmm7
	vpalignr	$4, %xmm5, %xmm6, %xmm0
	vpaddd	%xmm0, %xmm7, %xmm7
	sha256msg2	%xmm6, %xmm7
	vpaddd	glob_data + 80(%rip), %xmm5, %xmm0
	sha256rnds2	%xmm0, %xmm1, %xmm3
	vpshufd	$14, %xmm0, %xmm0
	sha256rnds2	%xmm0, %xmm3, %xmm1
	sha256msg1	%xmm5, %xmm8
	vpalignr	$4, %xmm6, %xmm7, %xmm0
	vpaddd	%xmm0, %xmm8, %xmm8
	sha256msg2	%xmm7, %xmm8
	vpaddd	glob_data + 96(%rip), %xmm6, %xmm0
	sha256rnds2	%xmm0, %xmm1, %xmm3
	vpshufd	$14, %xmm0, %xmm0
	sha256rnds2	%xmm0, %xmm3, %xmm1
	sha256msg1	%xmm6, %xmm5
	vpalignr	$4, %xmm7, %xmm8, %xmm0
	vpaddd	%xmm0, %xmm5, %xmm5
	sha256msg2	%xmm8, %xmm5
	vpaddd	glob_data + 112(%rip), %xmm7, %xmm0
	sha256rnds2	%xmm0, %xmm1, %xmm3
	vpshufd	$14, %xmm0, %xmm0
	sha256rnds2	%xmm0, %xmm3, %xmm1
	sha256msg1	%xmm7, %xmm6
	vpalignr	$4, %xmm8, %xmm5, %xmm0
	vpaddd	%xmm0, %xmm6, %xmm6
	sha256msg2	%xmm5, %xmm6
	vpaddd	glob_data + 128(%rip), %xmm8, %xmm0
	sha256rnds2	%xmm0, %xmm1, %xmm3
	vpshufd	$14, %xmm0, %xmm0
	sha256rnds2	%xmm0, %xmm3, %xmm1
	sha256msg1	%xmm8, %xmm7
	vpalignr	$4, %xmm5, %xmm6, %xmm0
	vpaddd	%xmm0, %xmm7, %xmm7
	sha256msg2	%xmm6, %xmm7
	vpaddd	glob_data + 144(%rip), %xmm5, %xmm0
	sha256rnds2	%xmm0, %xmm1, %xmm3
	vpshufd	$14, %xmm0, %xmm0
	sha256rnds2	%xmm0, %xmm3, %xmm1
	sha256msg1	%xmm5, %xmm8
	vpalignr	$4, %xmm6, %xmm7, %xmm0
	vpaddd	%xmm0, %xmm8, %xmm8
	sha256msg2	%xmm7, %xmm8
	vpaddd	glob_data + 160(%rip), %xmm6, %xmm0
	sha256rnds2	%xmm0, %xmm1, %xmm3
	vpshufd	$14, %xmm0, %xmm0
	sha256rnds2	%xmm0, %xmm3, %xmm1
	sha256msg1	%xmm6, %xmm5
	vpalignr	$4, %xmm7, %xmm8, %xmm0
	vpaddd	%xmm0, %xmm5, %xmm5
	sha256msg2	%xmm8, %xmm5
	vpaddd	glob_data + 176(%rip), %xmm7, %xmm0
	sha256rnds2	%xmm0, %xmm1, %xmm3
	vpshufd	$14, %xmm0, %xmm0
	sha256rnds2	%xmm0, %xmm3, %xmm1
	sha256msg1	%xmm7, %xmm6
	vpalignr	$4, %xmm8, %xmm5, %xmm0
	vpaddd	%xmm0, %xmm6, %xmm6
	sha256msg2	%xmm5, %xmm6
	vpaddd	glob_data + 192(%rip), %xmm8, %xmm0
	sha256rnds2	%xmm0, %xmm1, %xmm3
	vpshufd	$14, %xmm0, %xmm0
	sha256rnds2	%xmm0, %xmm3, %xmm1
	sha256msg1	%xmm8, %xmm7
	vpalignr	$4, %xmm5, %xmm6, %xmm0
	vpaddd	%xmm0, %xmm7, %xmm7
	sha256msg2	%xmm6, %xmm7
	vpaddd	glob_data + 208(%rip), %xmm5, %xmm0
	sha256rnds2	%xmm0, %xmm1, %xmm3
	vpshufd	$14, %xmm0, %xmm0
	sha256rnds2	%xmm0, %xmm3, %xmm1
	sha256msg1	%xmm5, %xmm8
	vpalignr	$4, %xmm6, %xmm7, %xmm0
	vpaddd	%xmm0, %xmm8, %xmm8
	sha256msg2	%xmm7, %xmm8
	vpaddd	glob_data + 224(%rip), %xmm6, %xmm0
	sha256rnds2	%xmm0, %xmm1, %xmm3
	vpshufd	$14, %xmm0, %xmm0
	sha256rnds2	%xmm0, %xmm3, %xmm1
	sha256msg1	%xmm6, %xmm5
	vpalignr	$4, %xmm7, %xmm8, %xmm0
	vpaddd	%xmm0, %xmm5, %xmm5
	sha256msg2	%xmm8, %xmm5
	vpaddd	glob_data + 240(%rip), %xmm7, %xmm0
	sha256rnds2	%xmm0, %xmm1, %xmm3
	vpshufd	$14, %xmm0, %xmm0
	sha256rnds2	%xmm0, %xmm3, %xmm1
	vpaddd	glob_data + 256(%rip), %xmm8, %xmm0
	sha256rnds2	%xmm0, %xmm1, %xmm3
	vpshufd	$14, %xmm0, %xmm0
	sha256rnds2	%xmm0, %xmm3, %xmm1
	vpaddd	glob_data + 272(%rip), %xmm5, %xmm0
	sha256rnds2	%xmm0, %xmm1, %xmm3
	vpshufd	$14, %xmm0, %xmm0
	sha256rnds2	%xmm0, %xmm3, %xmm1
	vpaddd	%xmm2, %xmm1, %xmm1
	vpaddd	%xmm4, %xmm3, %xmm3
	addq	$64, %rax
	cmpq	$448, %rax
	jbe 	Lhg_shani_sha256_blocks8_x1$1
	vpunpckhqdq	%xmm1, %xmm3, %xmm0
	vpunpcklqdq	%xmm1, %xmm3, %xmm1
	vpshufb	glob_data + 16(%rip), %xmm0, %xmm0
	vpshufb	glob_data + 16(%rip), %xmm1, %xmm3
	vmovdqu	%xmm0, (%rdi)
	vmovdqu	%xmm3, 16(%rdi)
	ret
	.data
	.p2align	5
glob_data:
G$REVERSE_WORDS:
	.byte	  3,   2,   1,   0,   7,   6,   5,   4,  11,  10,   9,   8,  15,  14,  13,  12
G$REVERSE:
	.byte	 15,  14,  13,  12,  11,  10,   9,   8,   7,   6,   5,   4,   3,   2,   1,   0
G$SHA256_K:
	.byte	152,  47, 138,  66, 145,  68,  55, 113, 207, 251, 192, 181, 165, 219, 181, 233
	.byte	 91, 194,  86,  57, 241,  17, 241,  89, 164, 130,  63, 146, 213,  94,  28, 171
	.byte	152, 170,   7, 216,   1,  91, 131,  18, 190, 133,  49,  36, 195, 125,  12,  85
	.byte	116,  93, 190, 114, 254, 177, 222, 128, 167,   6, 220, 155, 116, 241, 155, 193
	.byte	193, 105, 155, 228, 134,  71, 190, 239, 198, 157, 193,  15, 204, 161,  12,  36
	.byte	111,  44, 233,  45, 170, 132, 116,  74, 220, 169, 176,  92, 218, 136, 249, 118
	.byte	 82,  81,  62, 152, 109, 198,  49, 168, 200,  39,   3, 176, 199, 127,  89, 191
	.byte	243,  11, 224, 198,  71, 145, 167, 213,  81,  99, 202,   6, 103,  41,  41,  20
	.byte	133,  10, 183,  39,  56,  33,  27,  46, 252, 109,  44,  77,  19,  13,  56,  83
	.byte	 84, 115,  10, 101, 187,  10, 106, 118,  46, 201, 194, 129, 133,  44, 114, 146
	.byte	161, 232, 191, 162,  75, 102,  26, 168, 112, 139,  75, 194, 163,  81, 108, 199
	.byte	 25, 232, 146, 209,  36,   6, 153, 214, 133,  53,  14, 244, 112, 160, 106,  16
	.byte	 22, 193, 164,  25,   8, 108,  55,  30,  76, 119,  72,  39, 181, 188, 176,  52
	.byte	179,  12,  28,  57,  74, 170, 216,  78,  79, 202, 156,  91, 243, 111,  46, 104
	.byte	238, 130, 143, 116, 111,  99, 165, 120,  20, 120, 200, 132,   8,   2, 199, 140
	.byte	250, 255, 190, 144, 235, 108,  80, 164, 247, 163, 249, 190, 242, 120, 113, 198
	.ident	"Jasmin Compiler 2026.03.2"
	.section	".note.GNU-stack", "", %progbits
