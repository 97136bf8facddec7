/* Generated from jasmin/sha512_x4.jazz by jasminc 2026.03.2 through `make asm`. Do not edit. */
	.att_syntax
	.text
	.p2align	5
	.global	hg_avx2_sha512_x4
	.type	hg_avx2_sha512_x4, %function
hg_avx2_sha512_x4:
	movq	%rsp, %r10
	leaq	-768(%rsp), %rsp
	andq	$-32, %rsp
	lfence
	movq	$0, %rax
	vbroadcasti128	(%rdx), %ymm0
	vinserti128	$1, 256(%rdx), %ymm0, %ymm0
	vbroadcasti128	128(%rdx), %ymm1
	vinserti128	$1, 384(%rdx), %ymm1, %ymm1
	vpshufb	glob_data + 0(%rip), %ymm0, %ymm0
	vpshufb	glob_data + 0(%rip), %ymm1, %ymm1
	vpunpcklqdq	%ymm1, %ymm0, %ymm2
	vpunpckhqdq	%ymm1, %ymm0, %ymm1
	vmovdqu	%ymm2, 256(%rsp)
	vmovdqu	%ymm1, 288(%rsp)
	vbroadcasti128	16(%rdx), %ymm0
	vinserti128	$1, 272(%rdx), %ymm0, %ymm0
	vbroadcasti128	144(%rdx), %ymm1
	vinserti128	$1, 400(%rdx), %ymm1, %ymm1
	vpshufb	glob_data + 0(%rip), %ymm0, %ymm0
	vpshufb	glob_data + 0(%rip), %ymm1, %ymm1
	vpunpcklqdq	%ymm1, %ymm0, %ymm2
	vpunpckhqdq	%ymm1, %ymm0, %ymm1
	vmovdqu	%ymm2, 320(%rsp)
	vmovdqu	%ymm1, 352(%rsp)
	vbroadcasti128	32(%rdx), %ymm0
	vinserti128	$1, 288(%rdx), %ymm0, %ymm0
	vbroadcasti128	160(%rdx), %ymm1
	vinserti128	$1, 416(%rdx), %ymm1, %ymm1
	vpshufb	glob_data + 0(%rip), %ymm0, %ymm0
	vpshufb	glob_data + 0(%rip), %ymm1, %ymm1
	vpunpcklqdq	%ymm1, %ymm0, %ymm2
	vpunpckhqdq	%ymm1, %ymm0, %ymm1
	vmovdqu	%ymm2, 384(%rsp)
	vmovdqu	%ymm1, 416(%rsp)
	vbroadcasti128	48(%rdx), %ymm0
	vinserti128	$1, 304(%rdx), %ymm0, %ymm0
	vbroadcasti128	176(%rdx), %ymm1
	vinserti128	$1, 432(%rdx), %ymm1, %ymm1
	vpshufb	glob_data + 0(%rip), %ymm0, %ymm0
	vpshufb	glob_data + 0(%rip), %ymm1, %ymm1
	vpunpcklqdq	%ymm1, %ymm0, %ymm2
	vpunpckhqdq	%ymm1, %ymm0, %ymm1
	vmovdqu	%ymm2, 448(%rsp)
	vmovdqu	%ymm1, 480(%rsp)
	vbroadcasti128	64(%rdx), %ymm0
	vinserti128	$1, 320(%rdx), %ymm0, %ymm0
	vbroadcasti128	192(%rdx), %ymm1
	vinserti128	$1, 448(%rdx), %ymm1, %ymm1
	vpshufb	glob_data + 0(%rip), %ymm0, %ymm0
	vpshufb	glob_data + 0(%rip), %ymm1, %ymm1
	vpunpcklqdq	%ymm1, %ymm0, %ymm2
	vpunpckhqdq	%ymm1, %ymm0, %ymm1
	vmovdqu	%ymm2, 512(%rsp)
	vmovdqu	%ymm1, 544(%rsp)
	vbroadcasti128	80(%rdx), %ymm0
	vinserti128	$1, 336(%rdx), %ymm0, %ymm0
	vbroadcasti128	208(%rdx), %ymm1
	vinserti128	$1, 464(%rdx), %ymm1, %ymm1
	vpshufb	glob_data + 0(%rip), %ymm0, %ymm0
	vpshufb	glob_data + 0(%rip), %ymm1, %ymm1
	vpunpcklqdq	%ymm1, %ymm0, %ymm2
	vpunpckhqdq	%ymm1, %ymm0, %ymm1
	vmovdqu	%ymm2, 576(%rsp)
	vmovdqu	%ymm1, 608(%rsp)
	vbroadcasti128	96(%rdx), %ymm0
	vinserti128	$1, 352(%rdx), %ymm0, %ymm0
	vbroadcasti128	224(%rdx), %ymm1
	vinserti128	$1, 480(%rdx), %ymm1, %ymm1
	vpshufb	glob_data + 0(%rip), %ymm0, %ymm0
	vpshufb	glob_data + 0(%rip), %ymm1, %ymm1
	vpunpcklqdq	%ymm1, %ymm0, %ymm2
	vpunpckhqdq	%ymm1, %ymm0, %ymm1
	vmovdqu	%ymm2, 640(%rsp)
	vmovdqu	%ymm1, 672(%rsp)
	vbroadcasti128	112(%rdx), %ymm0
	vinserti128	$1, 368(%rdx), %ymm0, %ymm0
	vbroadcasti128	240(%rdx), %ymm1
	vinserti128	$1, 496(%rdx), %ymm1, %ymm1
	vpshufb	glob_data + 0(%rip), %ymm0, %ymm0
	vpshufb	glob_data + 0(%rip), %ymm1, %ymm1
	vpunpcklqdq	%ymm1, %ymm0, %ymm2
	vpunpckhqdq	%ymm1, %ymm0, %ymm1
	vmovdqu	%ymm2, 704(%rsp)
	vmovdqu	%ymm1, 736(%rsp)
	vbroadcasti128	(%rsi), %ymm0
	vinserti128	$1, 128(%rsi), %ymm0, %ymm0
	vbroadcasti128	64(%rsi), %ymm1
	vinserti128	$1, 192(%rsi), %ymm1, %ymm1
	vpshufb	glob_data + 0(%rip), %ymm0, %ymm0
	vpshufb	glob_data + 0(%rip), %ymm1, %ymm1
	vpunpcklqdq	%ymm1, %ymm0, %ymm2
	vpunpckhqdq	%ymm1, %ymm0, %ymm1
	vmovdqu	%ymm2, (%rsp)
	vmovdqu	%ymm2, %ymm0
	vmovdqu	%ymm1, 32(%rsp)
	vbroadcasti128	16(%rsi), %ymm2
	vinserti128	$1, 144(%rsi), %ymm2, %ymm2
	vbroadcasti128	80(%rsi), %ymm3
	vinserti128	$1, 208(%rsi), %ymm3, %ymm3
	vpshufb	glob_data + 0(%rip), %ymm2, %ymm2
	vpshufb	glob_data + 0(%rip), %ymm3, %ymm3
	vpunpcklqdq	%ymm3, %ymm2, %ymm4
	vpunpckhqdq	%ymm3, %ymm2, %ymm3
	vmovdqu	%ymm4, 64(%rsp)
	vmovdqu	%ymm4, %ymm2
	vmovdqu	%ymm3, 96(%rsp)
	vbroadcasti128	32(%rsi), %ymm4
	vinserti128	$1, 160(%rsi), %ymm4, %ymm4
	vbroadcasti128	96(%rsi), %ymm5
	vinserti128	$1, 224(%rsi), %ymm5, %ymm5
	vpshufb	glob_data + 0(%rip), %ymm4, %ymm4
	vpshufb	glob_data + 0(%rip), %ymm5, %ymm5
	vpunpcklqdq	%ymm5, %ymm4, %ymm6
	vpunpckhqdq	%ymm5, %ymm4, %ymm5
	vmovdqu	%ymm6, 128(%rsp)
	vmovdqu	%ymm6, %ymm4
	vmovdqu	%ymm5, 160(%rsp)
	vbroadcasti128	48(%rsi), %ymm6
	vinserti128	$1, 176(%rsi), %ymm6, %ymm6
	vbroadcasti128	112(%rsi), %ymm7
	vinserti128	$1, 240(%rsi), %ymm7, %ymm7
	vpshufb	glob_data + 0(%rip), %ymm6, %ymm6
	vpshufb	glob_data + 0(%rip), %ymm7, %ymm7
	vpunpcklqdq	%ymm7, %ymm6, %ymm8
	vpunpckhqdq	%ymm7, %ymm6, %ymm7
	vmovdqu	%ymm8, 192(%rsp)
	vmovdqu	%ymm8, %ymm6
	vmovdqu	%ymm7, 224(%rsp)
	movq	$0, %rax
	jmp 	Lhg_avx2_sha512_x4$1
Lhg_avx2_sha512_x4$2:
	vmovdqu	288(%rsp), %ymm8
	vpsrlq	$1, %ymm8, %ymm9
	vpsllq	$63, %ymm8, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpsrlq	$8, %ymm8, %ymm10
	vpsllq	$56, %ymm8, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpsrlq	$7, %ymm8, %ymm8
	vpxor	%ymm8, %ymm9, %ymm8
	vmovdqu	256(%rsp), %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vmovdqu	544(%rsp), %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vmovdqu	704(%rsp), %ymm9
	vpsrlq	$19, %ymm9, %ymm10
	vpsllq	$45, %ymm9, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpsrlq	$61, %ymm9, %ymm11
	vpsllq	$3, %ymm9, %ymm12
	vpxor	%ymm12, %ymm11, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpsrlq	$6, %ymm9, %ymm9
	vpxor	%ymm9, %ymm10, %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vmovdqu	%ymm8, 256(%rsp)
	vmovdqu	320(%rsp), %ymm8
	vpsrlq	$1, %ymm8, %ymm9
	vpsllq	$63, %ymm8, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpsrlq	$8, %ymm8, %ymm10
	vpsllq	$56, %ymm8, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpsrlq	$7, %ymm8, %ymm8
	vpxor	%ymm8, %ymm9, %ymm8
	vmovdqu	288(%rsp), %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vmovdqu	576(%rsp), %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vmovdqu	736(%rsp), %ymm9
	vpsrlq	$19, %ymm9, %ymm10
	vpsllq	$45, %ymm9, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpsrlq	$61, %ymm9, %ymm11
	vpsllq	$3, %ymm9, %ymm12
	vpxor	%ymm12, %ymm11, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpsrlq	$6, %ymm9, %ymm9
	vpxor	%ymm9, %ymm10, %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vmovdqu	%ymm8, 288(%rsp)
	vmovdqu	352(%rsp), %ymm8
	vpsrlq	$1, %ymm8, %ymm9
	vpsllq	$63, %ymm8, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpsrlq	$8, %ymm8, %ymm10
	vpsllq	$56, %ymm8, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpsrlq	$7, %ymm8, %ymm8
	vpxor	%ymm8, %ymm9, %ymm8
	vmovdqu	320(%rsp), %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vmovdqu	608(%rsp), %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vmovdqu	256(%rsp), %ymm9
	vpsrlq	$19, %ymm9, %ymm10
	vpsllq	$45, %ymm9, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpsrlq	$61, %ymm9, %ymm11
	vpsllq	$3, %ymm9, %ymm12
	vpxor	%ymm12, %ymm11, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpsrlq	$6, %ymm9, %ymm9
	vpxor	%ymm9, %ymm10, %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vmovdqu	%ymm8, 320(%rsp)
	vmovdqu	384(%rsp), %ymm8
	vpsrlq	$1, %ymm8, %ymm9
	vpsllq	$63, %ymm8, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpsrlq	$8, %ymm8, %ymm10
	vpsllq	$56, %ymm8, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpsrlq	$7, %ymm8, %ymm8
	vpxor	%ymm8, %ymm9, %ymm8
	vmovdqu	352(%rsp), %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vmovdqu	640(%rsp), %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vmovdqu	288(%rsp), %ymm9
	vpsrlq	$19, %ymm9, %ymm10
	vpsllq	$45, %ymm9, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpsrlq	$61, %ymm9, %ymm11
	vpsllq	$3, %ymm9, %ymm12
	vpxor	%ymm12, %ymm11, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpsrlq	$6, %ymm9, %ymm9
	vpxor	%ymm9, %ymm10, %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vmovdqu	%ymm8, 352(%rsp)
	vmovdqu	416(%rsp), %ymm8
	vpsrlq	$1, %ymm8, %ymm9
	vpsllq	$63, %ymm8, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpsrlq	$8, %ymm8, %ymm10
	vpsllq	$56, %ymm8, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpsrlq	$7, %ymm8, %ymm8
	vpxor	%ymm8, %ymm9, %ymm8
	vmovdqu	384(%rsp), %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vmovdqu	672(%rsp), %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vmovdqu	320(%rsp), %ymm9
	vpsrlq	$19, %ymm9, %ymm10
	vpsllq	$45, %ymm9, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpsrlq	$61, %ymm9, %ymm11
	vpsllq	$3, %ymm9, %ymm12
	vpxor	%ymm12, %ymm11, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpsrlq	$6, %ymm9, %ymm9
	vpxor	%ymm9, %ymm10, %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vmovdqu	%ymm8, 384(%rsp)
	vmovdqu	448(%rsp), %ymm8
	vpsrlq	$1, %ymm8, %ymm9
	vpsllq	$63, %ymm8, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpsrlq	$8, %ymm8, %ymm10
	vpsllq	$56, %ymm8, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpsrlq	$7, %ymm8, %ymm8
	vpxor	%ymm8, %ymm9, %ymm8
	vmovdqu	416(%rsp), %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vmovdqu	704(%rsp), %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vmovdqu	352(%rsp), %ymm9
	vpsrlq	$19, %ymm9, %ymm10
	vpsllq	$45, %ymm9, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpsrlq	$61, %ymm9, %ymm11
	vpsllq	$3, %ymm9, %ymm12
	vpxor	%ymm12, %ymm11, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpsrlq	$6, %ymm9, %ymm9
	vpxor	%ymm9, %ymm10, %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vmovdqu	%ymm8, 416(%rsp)
	vmovdqu	480(%rsp), %ymm8
	vpsrlq	$1, %ymm8, %ymm9
	vpsllq	$63, %ymm8, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpsrlq	$8, %ymm8, %ymm10
	vpsllq	$56, %ymm8, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpsrlq	$7, %ymm8, %ymm8
	vpxor	%ymm8, %ymm9, %ymm8
	vmovdqu	448(%rsp), %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vmovdqu	736(%rsp), %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vmovdqu	384(%rsp), %ymm9
	vpsrlq	$19, %ymm9, %ymm10
	vpsllq	$45, %ymm9, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpsrlq	$61, %ymm9, %ymm11
	vpsllq	$3, %ymm9, %ymm12
	vpxor	%ymm12, %ymm11, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpsrlq	$6, %ymm9, %ymm9
	vpxor	%ymm9, %ymm10, %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vmovdqu	%ymm8, 448(%rsp)
	vmovdqu	512(%rsp), %ymm8
	vpsrlq	$1, %ymm8, %ymm9
	vpsllq	$63, %ymm8, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpsrlq	$8, %ymm8, %ymm10
	vpsllq	$56, %ymm8, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpsrlq	$7, %ymm8, %ymm8
	vpxor	%ymm8, %ymm9, %ymm8
	vmovdqu	480(%rsp), %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vmovdqu	256(%rsp), %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vmovdqu	416(%rsp), %ymm9
	vpsrlq	$19, %ymm9, %ymm10
	vpsllq	$45, %ymm9, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpsrlq	$61, %ymm9, %ymm11
	vpsllq	$3, %ymm9, %ymm12
	vpxor	%ymm12, %ymm11, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpsrlq	$6, %ymm9, %ymm9
	vpxor	%ymm9, %ymm10, %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vmovdqu	%ymm8, 480(%rsp)
	vmovdqu	544(%rsp), %ymm8
	vpsrlq	$1, %ymm8, %ymm9
	vpsllq	$63, %ymm8, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpsrlq	$8, %ymm8, %ymm10
	vpsllq	$56, %ymm8, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpsrlq	$7, %ymm8, %ymm8
	vpxor	%ymm8, %ymm9, %ymm8
	vmovdqu	512(%rsp), %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vmovdqu	288(%rsp), %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vmovdqu	448(%rsp), %ymm9
	vpsrlq	$19, %ymm9, %ymm10
	vpsllq	$45, %ymm9, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpsrlq	$61, %ymm9, %ymm11
	vpsllq	$3, %ymm9, %ymm12
	vpxor	%ymm12, %ymm11, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpsrlq	$6, %ymm9, %ymm9
	vpxor	%ymm9, %ymm10, %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vmovdqu	%ymm8, 512(%rsp)
	vmovdqu	576(%rsp), %ymm8
	vpsrlq	$1, %ymm8, %ymm9
	vpsllq	$63, %ymm8, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpsrlq	$8, %ymm8, %ymm10
	vpsllq	$56, %ymm8, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpsrlq	$7, %ymm8, %ymm8
	vpxor	%ymm8, %ymm9, %ymm8
	vmovdqu	544(%rsp), %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vmovdqu	320(%rsp), %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vmovdqu	480(%rsp), %ymm9
	vpsrlq	$19, %ymm9, %ymm10
	vpsllq	$45, %ymm9, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpsrlq	$61, %ymm9, %ymm11
	vpsllq	$3, %ymm9, %ymm12
	vpxor	%ymm12, %ymm11, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpsrlq	$6, %ymm9, %ymm9
	vpxor	%ymm9, %ymm10, %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vmovdqu	%ymm8, 544(%rsp)
	vmovdqu	608(%rsp), %ymm8
	vpsrlq	$1, %ymm8, %ymm9
	vpsllq	$63, %ymm8, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpsrlq	$8, %ymm8, %ymm10
	vpsllq	$56, %ymm8, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpsrlq	$7, %ymm8, %ymm8
	vpxor	%ymm8, %ymm9, %ymm8
	vmovdqu	576(%rsp), %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vmovdqu	352(%rsp), %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vmovdqu	512(%rsp), %ymm9
	vpsrlq	$19, %ymm9, %ymm10
	vpsllq	$45, %ymm9, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpsrlq	$61, %ymm9, %ymm11
	vpsllq	$3, %ymm9, %ymm12
	vpxor	%ymm12, %ymm11, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpsrlq	$6, %ymm9, %ymm9
	vpxor	%ymm9, %ymm10, %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vmovdqu	%ymm8, 576(%rsp)
	vmovdqu	640(%rsp), %ymm8
	vpsrlq	$1, %ymm8, %ymm9
	vpsllq	$63, %ymm8, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpsrlq	$8, %ymm8, %ymm10
	vpsllq	$56, %ymm8, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpsrlq	$7, %ymm8, %ymm8
	vpxor	%ymm8, %ymm9, %ymm8
	vmovdqu	608(%rsp), %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vmovdqu	384(%rsp), %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vmovdqu	544(%rsp), %ymm9
	vpsrlq	$19, %ymm9, %ymm10
	vpsllq	$45, %ymm9, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpsrlq	$61, %ymm9, %ymm11
	vpsllq	$3, %ymm9, %ymm12
	vpxor	%ymm12, %ymm11, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpsrlq	$6, %ymm9, %ymm9
	vpxor	%ymm9, %ymm10, %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vmovdqu	%ymm8, 608(%rsp)
	vmovdqu	672(%rsp), %ymm8
	vpsrlq	$1, %ymm8, %ymm9
	vpsllq	$63, %ymm8, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpsrlq	$8, %ymm8, %ymm10
	vpsllq	$56, %ymm8, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpsrlq	$7, %ymm8, %ymm8
	vpxor	%ymm8, %ymm9, %ymm8
	vmovdqu	640(%rsp), %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vmovdqu	416(%rsp), %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vmovdqu	576(%rsp), %ymm9
	vpsrlq	$19, %ymm9, %ymm10
	vpsllq	$45, %ymm9, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpsrlq	$61, %ymm9, %ymm11
	vpsllq	$3, %ymm9, %ymm12
	vpxor	%ymm12, %ymm11, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpsrlq	$6, %ymm9, %ymm9
	vpxor	%ymm9, %ymm10, %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vmovdqu	%ymm8, 640(%rsp)
	vmovdqu	704(%rsp), %ymm8
	vpsrlq	$1, %ymm8, %ymm9
	vpsllq	$63, %ymm8, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpsrlq	$8, %ymm8, %ymm10
	vpsllq	$56, %ymm8, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpsrlq	$7, %ymm8, %ymm8
	vpxor	%ymm8, %ymm9, %ymm8
	vmovdqu	672(%rsp), %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vmovdqu	448(%rsp), %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vmovdqu	608(%rsp), %ymm9
	vpsrlq	$19, %ymm9, %ymm10
	vpsllq	$45, %ymm9, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpsrlq	$61, %ymm9, %ymm11
	vpsllq	$3, %ymm9, %ymm12
	vpxor	%ymm12, %ymm11, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpsrlq	$6, %ymm9, %ymm9
	vpxor	%ymm9, %ymm10, %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vmovdqu	%ymm8, 672(%rsp)
	vmovdqu	736(%rsp), %ymm8
	vpsrlq	$1, %ymm8, %ymm9
	vpsllq	$63, %ymm8, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpsrlq	$8, %ymm8, %ymm10
	vpsllq	$56, %ymm8, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpsrlq	$7, %ymm8, %ymm8
	vpxor	%ymm8, %ymm9, %ymm8
	vmovdqu	704(%rsp), %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vmovdqu	480(%rsp), %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vmovdqu	640(%rsp), %ymm9
	vpsrlq	$19, %ymm9, %ymm10
	vpsllq	$45, %ymm9, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpsrlq	$61, %ymm9, %ymm11
	vpsllq	$3, %ymm9, %ymm12
	vpxor	%ymm12, %ymm11, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpsrlq	$6, %ymm9, %ymm9
	vpxor	%ymm9, %ymm10, %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vmovdqu	%ymm8, 704(%rsp)
	vmovdqu	256(%rsp), %ymm8
	vpsrlq	$1, %ymm8, %ymm9
	vpsllq	$63, %ymm8, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpsrlq	$8, %ymm8, %ymm10
	vpsllq	$56, %ymm8, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpsrlq	$7, %ymm8, %ymm8
	vpxor	%ymm8, %ymm9, %ymm8
	vmovdqu	736(%rsp), %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vmovdqu	512(%rsp), %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vmovdqu	672(%rsp), %ymm9
	vpsrlq	$19, %ymm9, %ymm10
	vpsllq	$45, %ymm9, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpsrlq	$61, %ymm9, %ymm11
	vpsllq	$3, %ymm9, %ymm12
	vpxor	%ymm12, %ymm11, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpsrlq	$6, %ymm9, %ymm9
	vpxor	%ymm9, %ymm10, %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vmovdqu	%ymm8, 736(%rsp)
Lhg_avx2_sha512_x4$1:
	vmovdqu	256(%rsp), %ymm8
	leaq	glob_data + 32(%rip), %rcx
	vpbroadcastq	(%rcx,%rax,8), %ymm9
	vpaddq	%ymm8, %ymm9, %ymm8
	vpaddq	%ymm7, %ymm8, %ymm7
	vpxor	%ymm6, %ymm5, %ymm8
	vpand	%ymm4, %ymm8, %ymm8
	vpxor	%ymm6, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm7, %ymm7
	vpsrlq	$14, %ymm4, %ymm8
	vpsllq	$50, %ymm4, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrlq	$18, %ymm4, %ymm9
	vpsllq	$46, %ymm4, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrlq	$41, %ymm4, %ymm9
	vpsllq	$23, %ymm4, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm7, %ymm7
	vpaddq	%ymm7, %ymm3, %ymm3
	vpxor	%ymm1, %ymm0, %ymm8
	vpand	%ymm2, %ymm8, %ymm8
	vpand	%ymm1, %ymm0, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm7, %ymm7
	vpsrlq	$28, %ymm0, %ymm8
	vpsllq	$36, %ymm0, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrlq	$34, %ymm0, %ymm9
	vpsllq	$30, %ymm0, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrlq	$39, %ymm0, %ymm9
	vpsllq	$25, %ymm0, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm7, %ymm7
	vmovdqu	288(%rsp), %ymm8
	leaq	glob_data + 32(%rip), %rcx
	vpbroadcastq	8(%rcx,%rax,8), %ymm9
	vpaddq	%ymm8, %ymm9, %ymm8
	vpaddq	%ymm6, %ymm8, %ymm6
	vpxor	%ymm5, %ymm4, %ymm8
	vpand	%ymm3, %ymm8, %ymm8
	vpxor	%ymm5, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm6, %ymm6
	vpsrlq	$14, %ymm3, %ymm8
	vpsllq	$50, %ymm3, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrlq	$18, %ymm3, %ymm9
	vpsllq	$46, %ymm3, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrlq	$41, %ymm3, %ymm9
	vpsllq	$23, %ymm3, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm6, %ymm6
	vpaddq	%ymm6, %ymm2, %ymm2
	vpxor	%ymm0, %ymm7, %ymm8
	vpand	%ymm1, %ymm8, %ymm8
	vpand	%ymm0, %ymm7, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm6, %ymm6
	vpsrlq	$28, %ymm7, %ymm8
	vpsllq	$36, %ymm7, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrlq	$34, %ymm7, %ymm9
	vpsllq	$30, %ymm7, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrlq	$39, %ymm7, %ymm9
	vpsllq	$25, %ymm7, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm6, %ymm6
	vmovdqu	320(%rsp), %ymm8
	leaq	glob_data + 32(%rip), %rcx
	vpbroadcastq	16(%rcx,%rax,8), %ymm9
	vpaddq	%ymm8, %ymm9, %ymm8
	vpaddq	%ymm5, %ymm8, %ymm5
	vpxor	%ymm4, %ymm3, %ymm8
	vpand	%ymm2, %ymm8, %ymm8
	vpxor	%ymm4, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm5, %ymm5
	vpsrlq	$14, %ymm2, %ymm8
	vpsllq	$50, %ymm2, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrlq	$18, %ymm2, %ymm9
	vpsllq	$46, %ymm2, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrlq	$41, %ymm2, %ymm9
	vpsllq	$23, %ymm2, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm5, %ymm5
	vpaddq	%ymm5, %ymm1, %ymm1
	vpxor	%ymm7, %ymm6, %ymm8
	vpand	%ymm0, %ymm8, %ymm8
	vpand	%ymm7, %ymm6, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm5, %ymm5
	vpsrlq	$28, %ymm6, %ymm8
	vpsllq	$36, %ymm6, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrlq	$34, %ymm6, %ymm9
	vpsllq	$30, %ymm6, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrlq	$39, %ymm6, %ymm9
	vpsllq	$25, %ymm6, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm5, %ymm5
	vmovdqu	352(%rsp), %ymm8
	leaq	glob_data + 32(%rip), %rcx
	vpbroadcastq	24(%rcx,%rax,8), %ymm9
	vpaddq	%ymm8, %ymm9, %ymm8
	vpaddq	%ymm4, %ymm8, %ymm4
	vpxor	%ymm3, %ymm2, %ymm8
	vpand	%ymm1, %ymm8, %ymm8
	vpxor	%ymm3, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm4, %ymm4
	vpsrlq	$14, %ymm1, %ymm8
	vpsllq	$50, %ymm1, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrlq	$18, %ymm1, %ymm9
	vpsllq	$46, %ymm1, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrlq	$41, %ymm1, %ymm9
	vpsllq	$23, %ymm1, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm4, %ymm4
	vpaddq	%ymm4, %ymm0, %ymm0
	vpxor	%ymm6, %ymm5, %ymm8
	vpand	%ymm7, %ymm8, %ymm8
	vpand	%ymm6, %ymm5, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm4, %ymm4
	vpsrlq	$28, %ymm5, %ymm8
	vpsllq	$36, %ymm5, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrlq	$34, %ymm5, %ymm9
	vpsllq	$30, %ymm5, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrlq	$39, %ymm5, %ymm9
	vpsllq	$25, %ymm5, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm4, %ymm4
	vmovdqu	384(%rsp), %ymm8
	leaq	glob_data + 32(%rip), %rcx
	vpbroadcastq	32(%rcx,%rax,8), %ymm9
	vpaddq	%ymm8, %ymm9, %ymm8
	vpaddq	%ymm3, %ymm8, %ymm3
	vpxor	%ymm2, %ymm1, %ymm8
	vpand	%ymm0, %ymm8, %ymm8
	vpxor	%ymm2, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm3, %ymm3
	vpsrlq	$14, %ymm0, %ymm8
	vpsllq	$50, %ymm0, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrlq	$18, %ymm0, %ymm9
	vpsllq	$46, %ymm0, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrlq	$41, %ymm0, %ymm9
	vpsllq	$23, %ymm0, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm3, %ymm8
	vpaddq	%ymm8, %ymm7, %ymm3
	vpxor	%ymm5, %ymm4, %ymm9
	vpand	%ymm6, %ymm9, %ymm9
	vpand	%ymm5, %ymm4, %ymm7
	vpxor	%ymm7, %ymm9, %ymm7
	vpaddq	%ymm7, %ymm8, %ymm7
	vpsrlq	$28, %ymm4, %ymm8
	vpsllq	$36, %ymm4, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrlq	$34, %ymm4, %ymm9
	vpsllq	$30, %ymm4, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrlq	$39, %ymm4, %ymm9
	vpsllq	$25, %ymm4, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm7, %ymm7
	vmovdqu	416(%rsp), %ymm8
	leaq	glob_data + 32(%rip), %rcx
	vpbroadcastq	40(%rcx,%rax,8), %ymm9
	vpaddq	%ymm8, %ymm9, %ymm8
	vpaddq	%ymm2, %ymm8, %ymm2
	vpxor	%ymm1, %ymm0, %ymm8
	vpand	%ymm3, %ymm8, %ymm8
	vpxor	%ymm1, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm2, %ymm2
	vpsrlq	$14, %ymm3, %ymm8
	vpsllq	$50, %ymm3, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrlq	$18, %ymm3, %ymm9
	vpsllq	$46, %ymm3, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrlq	$41, %ymm3, %ymm9
	vpsllq	$23, %ymm3, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm2, %ymm8
	vpaddq	%ymm8, %ymm6, %ymm2
	vpxor	%ymm4, %ymm7, %ymm9
	vpand	%ymm5, %ymm9, %ymm9
	vpand	%ymm4, %ymm7, %ymm6
	vpxor	%ymm6, %ymm9, %ymm6
	vpaddq	%ymm6, %ymm8, %ymm6
	vpsrlq	$28, %ymm7, %ymm8
	vpsllq	$36, %ymm7, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrlq	$34, %ymm7, %ymm9
	vpsllq	$30, %ymm7, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrlq	$39, %ymm7, %ymm9
	vpsllq	$25, %ymm7, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm6, %ymm6
	vmovdqu	448(%rsp), %ymm8
	leaq	glob_data + 32(%rip), %rcx
	vpbroadcastq	48(%rcx,%rax,8), %ymm9
	vpaddq	%ymm8, %ymm9, %ymm8
	vpaddq	%ymm1, %ymm8, %ymm1
	vpxor	%ymm0, %ymm3, %ymm8
	vpand	%ymm2, %ymm8, %ymm8
	vpxor	%ymm0, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm1, %ymm1
	vpsrlq	$14, %ymm2, %ymm8
	vpsllq	$50, %ymm2, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrlq	$18, %ymm2, %ymm9
	vpsllq	$46, %ymm2, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrlq	$41, %ymm2, %ymm9
	vpsllq	$23, %ymm2, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm1, %ymm8
	vpaddq	%ymm8, %ymm5, %ymm1
	vpxor	%ymm7, %ymm6, %ymm9
	vpand	%ymm4, %ymm9, %ymm9
	vpand	%ymm7, %ymm6, %ymm5
	vpxor	%ymm5, %ymm9, %ymm5
	vpaddq	%ymm5, %ymm8, %ymm5
	vpsrlq	$28, %ymm6, %ymm8
	vpsllq	$36, %ymm6, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrlq	$34, %ymm6, %ymm9
	vpsllq	$30, %ymm6, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrlq	$39, %ymm6, %ymm9
	vpsllq	$25, %ymm6, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm5, %ymm5
	vmovdqu	480(%rsp), %ymm8
	leaq	glob_data + 32(%rip), %rcx
	vpbroadcastq	56(%rcx,%rax,8), %ymm9
	vpaddq	%ymm8, %ymm9, %ymm8
	vpaddq	%ymm0, %ymm8, %ymm0
	vpxor	%ymm3, %ymm2, %ymm8
	vpand	%ymm1, %ymm8, %ymm8
	vpxor	%ymm3, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm0, %ymm0
	vpsrlq	$14, %ymm1, %ymm8
	vpsllq	$50, %ymm1, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrlq	$18, %ymm1, %ymm9
	vpsllq	$46, %ymm1, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrlq	$41, %ymm1, %ymm9
	vpsllq	$23, %ymm1, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm0, %ymm8
	vpaddq	%ymm8, %ymm4, %ymm0
	vpxor	%ymm6, %ymm5, %ymm9
	vpand	%ymm7, %ymm9, %ymm9
	vpand	%ymm6, %ymm5, %ymm4
	vpxor	%ymm4, %ymm9, %ymm4
	vpaddq	%ymm4, %ymm8, %ymm4
	vpsrlq	$28, %ymm5, %ymm8
	vpsllq	$36, %ymm5, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrlq	$34, %ymm5, %ymm9
	vpsllq	$30, %ymm5, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrlq	$39, %ymm5, %ymm9
	vpsllq	$25, %ymm5, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm4, %ymm4
	vmovdqu	512(%rsp), %ymm8
	leaq	glob_data + 32(%rip), %rcx
	vpbroadcastq	64(%rcx,%rax,8), %ymm9
	vpaddq	%ymm8, %ymm9, %ymm8
	vpaddq	%ymm3, %ymm8, %ymm3
	vpxor	%ymm2, %ymm1, %ymm8
	vpand	%ymm0, %ymm8, %ymm8
	vpxor	%ymm2, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm3, %ymm3
	vpsrlq	$14, %ymm0, %ymm8
	vpsllq	$50, %ymm0, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrlq	$18, %ymm0, %ymm9
	vpsllq	$46, %ymm0, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrlq	$41, %ymm0, %ymm9
	vpsllq	$23, %ymm0, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm3, %ymm8
	vpaddq	%ymm8, %ymm7, %ymm3
	vpxor	%ymm5, %ymm4, %ymm9
	vpand	%ymm6, %ymm9, %ymm9
	vpand	%ymm5, %ymm4, %ymm7
	vpxor	%ymm7, %ymm9, %ymm7
	vpaddq	%ymm7, %ymm8, %ymm7
	vpsrlq	$28, %ymm4, %ymm8
	vpsllq	$36, %ymm4, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrlq	$34, %ymm4, %ymm9
	vpsllq	$30, %ymm4, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrlq	$39, %ymm4, %ymm9
	vpsllq	$25, %ymm4, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm7, %ymm7
	vmovdqu	544(%rsp), %ymm8
	leaq	glob_data + 32(%rip), %rcx
	vpbroadcastq	72(%rcx,%rax,8), %ymm9
	vpaddq	%ymm8, %ymm9, %ymm8
	vpaddq	%ymm2, %ymm8, %ymm2
	vpxor	%ymm1, %ymm0, %ymm8
	vpand	%ymm3, %ymm8, %ymm8
	vpxor	%ymm1, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm2, %ymm2
	vpsrlq	$14, %ymm3, %ymm8
	vpsllq	$50, %ymm3, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrlq	$18, %ymm3, %ymm9
	vpsllq	$46, %ymm3, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrlq	$41, %ymm3, %ymm9
	vpsllq	$23, %ymm3, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm2, %ymm8
	vpaddq	%ymm8, %ymm6, %ymm2
	vpxor	%ymm4, %ymm7, %ymm9
	vpand	%ymm5, %ymm9, %ymm9
	vpand	%ymm4, %ymm7, %ymm6
	vpxor	%ymm6, %ymm9, %ymm6
	vpaddq	%ymm6, %ymm8, %ymm6
	vpsrlq	$28, %ymm7, %ymm8
	vpsllq	$36, %ymm7, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrlq	$34, %ymm7, %ymm9
	vpsllq	$30, %ymm7, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrlq	$39, %ymm7, %ymm9
	vpsllq	$25, %ymm7, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm6, %ymm6
	vmovdqu	576(%rsp), %ymm8
	leaq	glob_data + 32(%rip), %rcx
	vpbroadcastq	80(%rcx,%rax,8), %ymm9
	vpaddq	%ymm8, %ymm9, %ymm8
	vpaddq	%ymm1, %ymm8, %ymm1
	vpxor	%ymm0, %ymm3, %ymm8
	vpand	%ymm2, %ymm8, %ymm8
	vpxor	%ymm0, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm1, %ymm1
	vpsrlq	$14, %ymm2, %ymm8
	vpsllq	$50, %ymm2, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrlq	$18, %ymm2, %ymm9
	vpsllq	$46, %ymm2, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrlq	$41, %ymm2, %ymm9
	vpsllq	$23, %ymm2, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm1, %ymm8
	vpaddq	%ymm8, %ymm5, %ymm1
	vpxor	%ymm7, %ymm6, %ymm9
	vpand	%ymm4, %ymm9, %ymm9
	vpand	%ymm7, %ymm6, %ymm5
	vpxor	%ymm5, %ymm9, %ymm5
	vpaddq	%ymm5, %ymm8, %ymm5
	vpsrlq	$28, %ymm6, %ymm8
	vpsllq	$36, %ymm6, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrlq	$34, %ymm6, %ymm9
	vpsllq	$30, %ymm6, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrlq	$39, %ymm6, %ymm9
	vpsllq	$25, %ymm6, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm5, %ymm5
	vmovdqu	608(%rsp), %ymm8
	leaq	glob_data + 32(%rip), %rcx
	vpbroadcastq	88(%rcx,%rax,8), %ymm9
	vpaddq	%ymm8, %ymm9, %ymm8
	vpaddq	%ymm0, %ymm8, %ymm0
	vpxor	%ymm3, %ymm2, %ymm8
	vpand	%ymm1, %ymm8, %ymm8
	vpxor	%ymm3, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm0, %ymm0
	vpsrlq	$14, %ymm1, %ymm8
	vpsllq	$50, %ymm1, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrlq	$18, %ymm1, %ymm9
	vpsllq	$46, %ymm1, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrlq	$41, %ymm1, %ymm9
	vpsllq	$23, %ymm1, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm0, %ymm8
	vpaddq	%ymm8, %ymm4, %ymm0
	vpxor	%ymm6, %ymm5, %ymm9
	vpand	%ymm7, %ymm9, %ymm9
	vpand	%ymm6, %ymm5, %ymm4
	vpxor	%ymm4, %ymm9, %ymm4
	vpaddq	%ymm4, %ymm8, %ymm4
	vpsrlq	$28, %ymm5, %ymm8
	vpsllq	$36, %ymm5, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrlq	$34, %ymm5, %ymm9
	vpsllq	$30, %ymm5, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrlq	$39, %ymm5, %ymm9
	vpsllq	$25, %ymm5, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm4, %ymm4
	vmovdqu	640(%rsp), %ymm8
	leaq	glob_data + 32(%rip), %rcx
	vpbroadcastq	96(%rcx,%rax,8), %ymm9
	vpaddq	%ymm8, %ymm9, %ymm8
	vpaddq	%ymm3, %ymm8, %ymm3
	vpxor	%ymm2, %ymm1, %ymm8
	vpand	%ymm0, %ymm8, %ymm8
	vpxor	%ymm2, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm3, %ymm3
	vpsrlq	$14, %ymm0, %ymm8
	vpsllq	$50, %ymm0, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrlq	$18, %ymm0, %ymm9
	vpsllq	$46, %ymm0, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrlq	$41, %ymm0, %ymm9
	vpsllq	$23, %ymm0, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm3, %ymm3
	vpaddq	%ymm3, %ymm7, %ymm7
	vpxor	%ymm5, %ymm4, %ymm8
	vpand	%ymm6, %ymm8, %ymm8
	vpand	%ymm5, %ymm4, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm3, %ymm3
	vpsrlq	$28, %ymm4, %ymm8
	vpsllq	$36, %ymm4, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrlq	$34, %ymm4, %ymm9
	vpsllq	$30, %ymm4, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrlq	$39, %ymm4, %ymm9
	vpsllq	$25, %ymm4, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm3, %ymm3
	vmovdqu	672(%rsp), %ymm8
	leaq	glob_data + 32(%rip), %rcx
	vpbroadcastq	104(%rcx,%rax,8), %ymm9
	vpaddq	%ymm8, %ymm9, %ymm8
	vpaddq	%ymm2, %ymm8, %ymm2
	vpxor	%ymm1, %ymm0, %ymm8
	vpand	%ymm7, %ymm8, %ymm8
	vpxor	%ymm1, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm2, %ymm2
	vpsrlq	$14, %ymm7, %ymm8
	vpsllq	$50, %ymm7, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrlq	$18, %ymm7, %ymm9
	vpsllq	$46, %ymm7, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrlq	$41, %ymm7, %ymm9
	vpsllq	$23, %ymm7, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm2, %ymm2
	vpaddq	%ymm2, %ymm6, %ymm6
	vpxor	%ymm4, %ymm3, %ymm8
	vpand	%ymm5, %ymm8, %ymm8
	vpand	%ymm4, %ymm3, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm2, %ymm2
	vpsrlq	$28, %ymm3, %ymm8
	vpsllq	$36, %ymm3, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrlq	$34, %ymm3, %ymm9
	vpsllq	$30, %ymm3, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrlq	$39, %ymm3, %ymm9
	vpsllq	$25, %ymm3, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm2, %ymm2
	vmovdqu	704(%rsp), %ymm8
	leaq	glob_data + 32(%rip), %rcx
	vpbroadcastq	112(%rcx,%rax,8), %ymm9
	vpaddq	%ymm8, %ymm9, %ymm8
	vpaddq	%ymm1, %ymm8, %ymm1
	vpxor	%ymm0, %ymm7, %ymm8
	vpand	%ymm6, %ymm8, %ymm8
	vpxor	%ymm0, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm1, %ymm1
	vpsrlq	$14, %ymm6, %ymm8
	vpsllq	$50, %ymm6, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrlq	$18, %ymm6, %ymm9
	vpsllq	$46, %ymm6, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrlq	$41, %ymm6, %ymm9
	vpsllq	$23, %ymm6, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm1, %ymm1
	vpaddq	%ymm1, %ymm5, %ymm5
	vpxor	%ymm3, %ymm2, %ymm8
	vpand	%ymm4, %ymm8, %ymm8
	vpand	%ymm3, %ymm2, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm1, %ymm1
	vpsrlq	$28, %ymm2, %ymm8
	vpsllq	$36, %ymm2, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrlq	$34, %ymm2, %ymm9
	vpsllq	$30, %ymm2, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrlq	$39, %ymm2, %ymm9
	vpsllq	$25, %ymm2, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm1, %ymm1
	vmovdqu	736(%rsp), %ymm8
	leaq	glob_data + 32(%rip), %rcx
	vpbroadcastq	120(%rcx,%rax,8), %ymm9
	vpaddq	%ymm8, %ymm9, %ymm8
	vpaddq	%ymm0, %ymm8, %ymm0
	vpxor	%ymm7, %ymm6, %ymm8
	vpand	%ymm5, %ymm8, %ymm8
	vpxor	%ymm7, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm0, %ymm0
	vpsrlq	$14, %ymm5, %ymm8
	vpsllq	$50, %ymm5, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrlq	$18, %ymm5, %ymm9
	vpsllq	$46, %ymm5, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrlq	$41, %ymm5, %ymm9
	vpsllq	$23, %ymm5, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm0, %ymm0
	vpaddq	%ymm0, %ymm4, %ymm4
	vpxor	%ymm2, %ymm1, %ymm8
	vpand	%ymm3, %ymm8, %ymm8
	vpand	%ymm2, %ymm1, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm0, %ymm0
	vpsrlq	$28, %ymm1, %ymm8
	vpsllq	$36, %ymm1, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrlq	$34, %ymm1, %ymm9
	vpsllq	$30, %ymm1, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrlq	$39, %ymm1, %ymm9
	vpsllq	$25, %ymm1, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm0, %ymm0
	addq	$16, %rax
	cmpq	$64, %rax
	jbe 	Lhg_avx2_sha512_x4$2
	vmovdqu	(%rsp), %ymm8
	vpaddq	%ymm0, %ymm8, %ymm0
	vmovdqu	32(%rsp), %ymm8
	vpaddq	%ymm1, %ymm8, %ymm1
	vpunpcklqdq	%ymm1, %ymm0, %ymm8
	vpunpckhqdq	%ymm1, %ymm0, %ymm1
	vpshufb	glob_data + 0(%rip), %ymm8, %ymm8
	vextracti128	$0, %ymm8, %xmm0
	vmovdqu	%xmm0, (%rdi)
	vextracti128	$1, %ymm8, %xmm0
	vmovdqu	%xmm0, 128(%rdi)
	vpshufb	glob_data + 0(%rip), %ymm1, %ymm8
	vextracti128	$0, %ymm8, %xmm0
	vmovdqu	%xmm0, 64(%rdi)
	vextracti128	$1, %ymm8, %xmm0
	vmovdqu	%xmm0, 192(%rdi)
	vmovdqu	64(%rsp), %ymm0
	vpaddq	%ymm2, %ymm0, %ymm0
	vmovdqu	96(%rsp), %ymm1
	vpaddq	%ymm3, %ymm1, %ymm1
	vpunpcklqdq	%ymm1, %ymm0, %ymm2
	vpunpckhqdq	%ymm1, %ymm0, %ymm1
	vpshufb	glob_data + 0(%rip), %ymm2, %ymm8
	vextracti128	$0, %ymm8, %xmm0
	vmovdqu	%xmm0, 16(%rdi)
	vextracti128	$1, %ymm8, %xmm0
	vmovdqu	%xmm0, 144(%rdi)
	vpshufb	glob_data + 0(%rip), %ymm1, %ymm8
	vextracti128	$0, %ymm8, %xmm0
	vmovdqu	%xmm0, 80(%rdi)
	vextracti128	$1, %ymm8, %xmm0
	vmovdqu	%xmm0, 208(%rdi)
	vmovdqu	128(%rsp), %ymm0
	vpaddq	%ymm4, %ymm0, %ymm0
	vmovdqu	160(%rsp), %ymm1
	vpaddq	%ymm5, %ymm1, %ymm1
	vpunpcklqdq	%ymm1, %ymm0, %ymm2
	vpunpckhqdq	%ymm1, %ymm0, %ymm1
	vpshufb	glob_data + 0(%rip), %ymm2, %ymm8
	vextracti128	$0, %ymm8, %xmm0
	vmovdqu	%xmm0, 32(%rdi)
	vextracti128	$1, %ymm8, %xmm0
	vmovdqu	%xmm0, 160(%rdi)
	vpshufb	glob_data + 0(%rip), %ymm1, %ymm8
	vextracti128	$0, %ymm8, %xmm0
	vmovdqu	%xmm0, 96(%rdi)
	vextracti128	$1, %ymm8, %xmm0
	vmovdqu	%xmm0, 224(%rdi)
	vmovdqu	192(%rsp), %ymm0
	vpaddq	%ymm6, %ymm0, %ymm0
	vmovdqu	224(%rsp), %ymm1
	vpaddq	%ymm7, %ymm1, %ymm1
	vpunpcklqdq	%ymm1, %ymm0, %ymm2
	vpunpckhqdq	%ymm1, %ymm0, %ymm1
	vpshufb	glob_data + 0(%rip), %ymm2, %ymm8
	vextracti128	$0, %ymm8, %xmm0
	vmovdqu	%xmm0, 48(%rdi)
	vextracti128	$1, %ymm8, %xmm0
	vmovdqu	%xmm0, 176(%rdi)
	vpshufb	glob_data + 0(%rip), %ymm1, %ymm8
	vextracti128	$0, %ymm8, %xmm0
	vmovdqu	%xmm0, 112(%rdi)
	vextracti128	$1, %ymm8, %xmm0
	vmovdqu	%xmm0, 240(%rdi)
	movq	%r10, %rsp
	movq	%rsp, %rsi
	vpxor	%ymm2, %ymm2, %ymm2
	andq	$-32, %rsp
	subq	$768, %rsp
	vmovdqu	%ymm2, 736(%rsp)
	vmovdqu	%ymm2, 704(%rsp)
	vmovdqu	%ymm2, 672(%rsp)
	vmovdqu	%ymm2, 640(%rsp)
	vmovdqu	%ymm2, 608(%rsp)
	vmovdqu	%ymm2, 576(%rsp)
	vmovdqu	%ymm2, 544(%rsp)
	vmovdqu	%ymm2, 512(%rsp)
	vmovdqu	%ymm2, 480(%rsp)
	vmovdqu	%ymm2, 448(%rsp)
	vmovdqu	%ymm2, 416(%rsp)
	vmovdqu	%ymm2, 384(%rsp)
	vmovdqu	%ymm2, 352(%rsp)
	vmovdqu	%ymm2, 320(%rsp)
	vmovdqu	%ymm2, 288(%rsp)
	vmovdqu	%ymm2, 256(%rsp)
	vmovdqu	%ymm2, 224(%rsp)
	vmovdqu	%ymm2, 192(%rsp)
	vmovdqu	%ymm2, 160(%rsp)
	vmovdqu	%ymm2, 128(%rsp)
	vmovdqu	%ymm2, 96(%rsp)
	vmovdqu	%ymm2, 64(%rsp)
	vmovdqu	%ymm2, 32(%rsp)
	vmovdqu	%ymm2, (%rsp)
	movq	%rsi, %rsp
	ret
	.data
	.p2align	5
glob_data:
G$BIG_ENDIAN:
	.byte	  7,   6,   5,   4,   3,   2,   1,   0,  15,  14,  13,  12,  11,  10,   9,   8
	.byte	  7,   6,   5,   4,   3,   2,   1,   0,  15,  14,  13,  12,  11,  10,   9,   8
G$SHA512_K:
	.byte	 34, 174,  40, 215, 152,  47, 138,  66, 205, 101, 239,  35, 145,  68,  55, 113
	.byte	 47,  59,  77, 236, 207, 251, 192, 181, 188, 219, 137, 129, 165, 219, 181, 233
	.byte	 56, 181,  72, 243,  91, 194,  86,  57,  25, 208,   5, 182, 241,  17, 241,  89
	.byte	155,  79,  25, 175, 164, 130,  63, 146,  24, 129, 109, 218, 213,  94,  28, 171
	.byte	 66,   2,   3, 163, 152, 170,   7, 216, 190, 111, 112,  69,   1,  91, 131,  18
	.byte	140, 178, 228,  78, 190, 133,  49,  36, 226, 180, 255, 213, 195, 125,  12,  85
	.byte	111, 137, 123, 242, 116,  93, 190, 114, 177, 150,  22,  59, 254, 177, 222, 128
	.byte	 53,  18, 199,  37, 167,   6, 220, 155, 148,  38, 105, 207, 116, 241, 155, 193
	.byte	210,  74, 241, 158, 193, 105, 155, 228, 227,  37,  79,  56, 134,  71, 190, 239
	.byte	181, 213, 140, 139, 198, 157, 193,  15, 101, 156, 172, 119, 204, 161,  12,  36
	.byte	117,   2,  43,  89, 111,  44, 233,  45, 131, 228, 166, 110, 170, 132, 116,  74
	.byte	212, 251,  65, 189, 220, 169, 176,  92, 181,  83,  17, 131, 218, 136, 249, 118
	.byte	171, 223, 102, 238,  82,  81,  62, 152,  16,  50, 180,  45, 109, 198,  49, 168
	.byte	 63,  33, 251, 152, 200,  39,   3, 176, 228,  14, 239, 190, 199, 127,  89, 191
	.byte	194, 143, 168,  61, 243,  11, 224, 198,  37, 167,  10, 147,  71, 145, 167, 213
	.byte	111, 130,   3, 224,  81,  99, 202,   6, 112, 110,  14,  10, 103,  41,  41,  20
	.byte	252,  47, 210,  70, 133,  10, 183,  39,  38, 201,  38,  92,  56,  33,  27,  46
	.byte	237,  42, 196,  90, 252, 109,  44,  77, 223, 179, 149, 157,  19,  13,  56,  83
	.byte	222,  99, 175, 139,  84, 115,  10, 101, 168, 178, 119,  60, 187,  10, 106, 118
	.byte	230, 174, 237,  71,  46, 201, 194, 129,  59,  53, 130,  20, 133,  44, 114, 146
	.byte	100,   3, 241,  76, 161, 232, 191, 162,   1,  48,  66, 188,  75, 102,  26, 168
	.byte	145, 151, 248, 208, 112, 139,  75, 194,  48, 190,  84,   6, 163,  81, 108, 199
	.byte	 24,  82, 239, 214,  25, 232, 146, 209,  16, 169, 101,  85,  36,   6, 153, 214
	.byte	 42,  32, 113,  87, 133,  53,  14, 244, 184, 209, 187,  50, 112, 160, 106,  16
	.byte	200, 208, 210, 184,  22, 193, 164,  25,  83, 171,  65,  81,   8, 108,  55,  30
	.byte	153, 235, 142, 223,  76, 119,  72,  39, 168,  72, 155, 225, 181, 188, 176,  52
	.byte	 99,  90, 201, 197, 179,  12,  28,  57, 203, 138,  65, 227,  74, 170, 216,  78
	.byte	115, 227,  99, 119,  79, 202, 156,  91, 163, 184, 178, 214, 243, 111,  46, 104
	.byte	252, 178, 239,  93, 238, 130, 143, 116,  96,  47,  23,  67, 111,  99, 165, 120
	.byte	114, 171, 240, 161,  20, 120, 200, 132, 236,  57, 100,  26,   8,   2, 199, 140
	.byte	 40,  30,  99,  35, 250, 255, 190, 144, 233, 189, 130, 222, 235, 108,  80, 164
	.byte	 21, 121, 198, 178, 247, 163, 249, 190,  43,  83, 114, 227, 242, 120, 113, 198
	.byte	156,  97,  38, 234, 206,  62,  39, 202,   7, 194, 192,  33, 199, 184, 134, 209
	.byte	 30, 235, 224, 205, 214, 125, 218, 234, 120, 209, 110, 238, 127,  79, 125, 245
	.byte	186, 111,  23, 114, 170, 103, 240,   6, 166, 152, 200, 162, 197, 125,  99,  10
	.byte	174,  13, 249, 190,   4, 152,  63,  17,  27,  71,  28,  19,  53,  11, 113,  27
	.byte	132, 125,   4,  35, 245, 119, 219,  40, 147,  36, 199,  64, 123, 171, 202,  50
	.byte	188, 190, 201,  21,  10, 190, 158,  60,  76,  13,  16, 156, 196, 103,  29,  67
	.byte	182,  66,  62, 203, 190, 212, 197,  76,  42, 126, 101, 252, 156,  41, 127,  89
	.byte	236, 250, 214,  58, 171, 111, 203,  95,  23,  88,  71,  74, 140,  25,  68, 108
	.ident	"Jasmin Compiler 2026.03.2"
	.section	".note.GNU-stack", "", %progbits
