/* Generated from jasmin/keccak_x4.jazz by jasminc 2026.03.2 through `make asm`. Do not edit. */
	.att_syntax
	.text
	.p2align	5
	.global	hg_avx2_keccak_x4
	.type	hg_avx2_keccak_x4, %function
hg_avx2_keccak_x4:
	movq	%rsp, %r10
	leaq	-1600(%rsp), %rsp
	andq	$-32, %rsp
	lfence
	movq	$0, %rax
	vbroadcasti128	(%rsi), %ymm0
	vinserti128	$1, 400(%rsi), %ymm0, %ymm0
	vbroadcasti128	200(%rsi), %ymm1
	vinserti128	$1, 600(%rsi), %ymm1, %ymm1
	vpunpcklqdq	%ymm1, %ymm0, %ymm2
	vpunpckhqdq	%ymm1, %ymm0, %ymm1
	vmovdqu	%ymm2, (%rsp)
	vmovdqu	%ymm1, 32(%rsp)
	vbroadcasti128	16(%rsi), %ymm0
	vinserti128	$1, 416(%rsi), %ymm0, %ymm0
	vbroadcasti128	216(%rsi), %ymm1
	vinserti128	$1, 616(%rsi), %ymm1, %ymm1
	vpunpcklqdq	%ymm1, %ymm0, %ymm2
	vpunpckhqdq	%ymm1, %ymm0, %ymm1
	vmovdqu	%ymm2, 64(%rsp)
	vmovdqu	%ymm1, 96(%rsp)
	vbroadcasti128	32(%rsi), %ymm0
	vinserti128	$1, 432(%rsi), %ymm0, %ymm0
	vbroadcasti128	232(%rsi), %ymm1
	vinserti128	$1, 632(%rsi), %ymm1, %ymm1
	vpunpcklqdq	%ymm1, %ymm0, %ymm2
	vpunpckhqdq	%ymm1, %ymm0, %ymm1
	vmovdqu	%ymm2, 128(%rsp)
	vmovdqu	%ymm1, 160(%rsp)
	vbroadcasti128	48(%rsi), %ymm0
	vinserti128	$1, 448(%rsi), %ymm0, %ymm0
	vbroadcasti128	248(%rsi), %ymm1
	vinserti128	$1, 648(%rsi), %ymm1, %ymm1
	vpunpcklqdq	%ymm1, %ymm0, %ymm2
	vpunpckhqdq	%ymm1, %ymm0, %ymm1
	vmovdqu	%ymm2, 192(%rsp)
	vmovdqu	%ymm1, 224(%rsp)
	vbroadcasti128	64(%rsi), %ymm0
	vinserti128	$1, 464(%rsi), %ymm0, %ymm0
	vbroadcasti128	264(%rsi), %ymm1
	vinserti128	$1, 664(%rsi), %ymm1, %ymm1
	vpunpcklqdq	%ymm1, %ymm0, %ymm2
	vpunpckhqdq	%ymm1, %ymm0, %ymm1
	vmovdqu	%ymm2, 256(%rsp)
	vmovdqu	%ymm1, 288(%rsp)
	vbroadcasti128	80(%rsi), %ymm0
	vinserti128	$1, 480(%rsi), %ymm0, %ymm0
	vbroadcasti128	280(%rsi), %ymm1
	vinserti128	$1, 680(%rsi), %ymm1, %ymm1
	vpunpcklqdq	%ymm1, %ymm0, %ymm2
	vpunpckhqdq	%ymm1, %ymm0, %ymm1
	vmovdqu	%ymm2, 320(%rsp)
	vmovdqu	%ymm1, 352(%rsp)
	vbroadcasti128	96(%rsi), %ymm0
	vinserti128	$1, 496(%rsi), %ymm0, %ymm0
	vbroadcasti128	296(%rsi), %ymm1
	vinserti128	$1, 696(%rsi), %ymm1, %ymm1
	vpunpcklqdq	%ymm1, %ymm0, %ymm2
	vpunpckhqdq	%ymm1, %ymm0, %ymm1
	vmovdqu	%ymm2, 384(%rsp)
	vmovdqu	%ymm1, 416(%rsp)
	vbroadcasti128	112(%rsi), %ymm0
	vinserti128	$1, 512(%rsi), %ymm0, %ymm0
	vbroadcasti128	312(%rsi), %ymm1
	vinserti128	$1, 712(%rsi), %ymm1, %ymm1
	vpunpcklqdq	%ymm1, %ymm0, %ymm2
	vpunpckhqdq	%ymm1, %ymm0, %ymm1
	vmovdqu	%ymm2, 448(%rsp)
	vmovdqu	%ymm1, 480(%rsp)
	vbroadcasti128	128(%rsi), %ymm0
	vinserti128	$1, 528(%rsi), %ymm0, %ymm0
	vbroadcasti128	328(%rsi), %ymm1
	vinserti128	$1, 728(%rsi), %ymm1, %ymm1
	vpunpcklqdq	%ymm1, %ymm0, %ymm2
	vpunpckhqdq	%ymm1, %ymm0, %ymm1
	vmovdqu	%ymm2, 512(%rsp)
	vmovdqu	%ymm1, 544(%rsp)
	vbroadcasti128	144(%rsi), %ymm0
	vinserti128	$1, 544(%rsi), %ymm0, %ymm0
	vbroadcasti128	344(%rsi), %ymm1
	vinserti128	$1, 744(%rsi), %ymm1, %ymm1
	vpunpcklqdq	%ymm1, %ymm0, %ymm2
	vpunpckhqdq	%ymm1, %ymm0, %ymm1
	vmovdqu	%ymm2, 576(%rsp)
	vmovdqu	%ymm1, 608(%rsp)
	vbroadcasti128	160(%rsi), %ymm0
	vinserti128	$1, 560(%rsi), %ymm0, %ymm0
	vbroadcasti128	360(%rsi), %ymm1
	vinserti128	$1, 760(%rsi), %ymm1, %ymm1
	vpunpcklqdq	%ymm1, %ymm0, %ymm2
	vpunpckhqdq	%ymm1, %ymm0, %ymm1
	vmovdqu	%ymm2, 640(%rsp)
	vmovdqu	%ymm1, 672(%rsp)
	vbroadcasti128	176(%rsi), %ymm0
	vinserti128	$1, 576(%rsi), %ymm0, %ymm0
	vbroadcasti128	376(%rsi), %ymm1
	vinserti128	$1, 776(%rsi), %ymm1, %ymm1
	vpunpcklqdq	%ymm1, %ymm0, %ymm2
	vpunpckhqdq	%ymm1, %ymm0, %ymm1
	vmovdqu	%ymm2, 704(%rsp)
	vmovdqu	%ymm1, 736(%rsp)
	vbroadcasti128	184(%rsi), %ymm0
	vinserti128	$1, 584(%rsi), %ymm0, %ymm0
	vbroadcasti128	384(%rsi), %ymm1
	vinserti128	$1, 784(%rsi), %ymm1, %ymm1
	vpunpcklqdq	%ymm1, %ymm0, %ymm2
	vpunpckhqdq	%ymm1, %ymm0, %ymm1
	vmovdqu	%ymm2, 736(%rsp)
	vmovdqu	%ymm1, 768(%rsp)
	vmovdqu	(%rsp), %ymm9
	vpxor	160(%rsp), %ymm9, %ymm9
	vpxor	320(%rsp), %ymm9, %ymm9
	vpxor	480(%rsp), %ymm9, %ymm9
	vpxor	640(%rsp), %ymm9, %ymm4
	vmovdqu	32(%rsp), %ymm10
	vpxor	192(%rsp), %ymm10, %ymm10
	vpxor	352(%rsp), %ymm10, %ymm10
	vpxor	512(%rsp), %ymm10, %ymm10
	vpxor	672(%rsp), %ymm10, %ymm2
	vmovdqu	64(%rsp), %ymm11
	vpxor	224(%rsp), %ymm11, %ymm11
	vpxor	384(%rsp), %ymm11, %ymm11
	vpxor	544(%rsp), %ymm11, %ymm11
	vpxor	704(%rsp), %ymm11, %ymm3
	vmovdqu	96(%rsp), %ymm12
	vpxor	256(%rsp), %ymm12, %ymm12
	vpxor	416(%rsp), %ymm12, %ymm12
	vpxor	576(%rsp), %ymm12, %ymm12
	vpxor	736(%rsp), %ymm12, %ymm8
	vmovdqu	128(%rsp), %ymm5
	vpxor	288(%rsp), %ymm5, %ymm5
	vpxor	448(%rsp), %ymm5, %ymm5
	vpxor	608(%rsp), %ymm5, %ymm5
	vpxor	768(%rsp), %ymm5, %ymm5
	movq	$0, %rax
Lhg_avx2_keccak_x4$1:
	vpsrlq	$63, %ymm2, %ymm0
	vpsllq	$1, %ymm2, %ymm1
	vpxor	%ymm0, %ymm1, %ymm9
	vpxor	%ymm5, %ymm9, %ymm0
	vpsrlq	$63, %ymm3, %ymm1
	vpsllq	$1, %ymm3, %ymm6
	vpxor	%ymm1, %ymm6, %ymm9
	vpxor	%ymm4, %ymm9, %ymm1
	vpsrlq	$63, %ymm8, %ymm6
	vpsllq	$1, %ymm8, %ymm7
	vpxor	%ymm6, %ymm7, %ymm9
	vpxor	%ymm2, %ymm9, %ymm2
	vpsrlq	$63, %ymm5, %ymm6
	vpsllq	$1, %ymm5, %ymm7
	vpxor	%ymm6, %ymm7, %ymm5
	vpxor	%ymm3, %ymm5, %ymm3
	vpsrlq	$63, %ymm4, %ymm6
	vpsllq	$1, %ymm4, %ymm7
	vpxor	%ymm6, %ymm7, %ymm4
	vpxor	%ymm8, %ymm4, %ymm4
	vpxor	(%rsp), %ymm0, %ymm6
	vpxor	192(%rsp), %ymm1, %ymm5
	vpsrlq	$20, %ymm5, %ymm8
	vpsllq	$44, %ymm5, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpxor	384(%rsp), %ymm2, %ymm5
	vpsrlq	$21, %ymm5, %ymm8
	vpsllq	$43, %ymm5, %ymm5
	vpxor	%ymm8, %ymm5, %ymm13
	vpxor	576(%rsp), %ymm3, %ymm5
	vpsrlq	$43, %ymm5, %ymm8
	vpsllq	$21, %ymm5, %ymm5
	vpxor	%ymm8, %ymm5, %ymm14
	vpxor	768(%rsp), %ymm4, %ymm5
	vpsrlq	$50, %ymm5, %ymm8
	vpsllq	$14, %ymm5, %ymm5
	vpxor	%ymm8, %ymm5, %ymm8
	vpandn	%ymm13, %ymm7, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	leaq	glob_data + 64(%rip), %rcx
	vpbroadcastq	(%rcx,%rax,8), %ymm9
	vpxor	%ymm9, %ymm5, %ymm9
	vmovdqu	%ymm9, 800(%rsp)
	vpandn	%ymm14, %ymm13, %ymm5
	vpxor	%ymm7, %ymm5, %ymm10
	vmovdqu	%ymm10, 832(%rsp)
	vpandn	%ymm8, %ymm14, %ymm5
	vpxor	%ymm13, %ymm5, %ymm11
	vmovdqu	%ymm11, 864(%rsp)
	vpandn	%ymm6, %ymm8, %ymm5
	vpxor	%ymm14, %ymm5, %ymm12
	vmovdqu	%ymm12, 896(%rsp)
	vpandn	%ymm7, %ymm6, %ymm5
	vpxor	%ymm8, %ymm5, %ymm5
	vmovdqu	%ymm5, 928(%rsp)
	vpxor	96(%rsp), %ymm3, %ymm6
	vpsrlq	$36, %ymm6, %ymm8
	vpsllq	$28, %ymm6, %ymm6
	vpxor	%ymm8, %ymm6, %ymm6
	vpxor	288(%rsp), %ymm4, %ymm8
	vpsrlq	$44, %ymm8, %ymm7
	vpsllq	$20, %ymm8, %ymm8
	vpxor	%ymm7, %ymm8, %ymm7
	vpxor	320(%rsp), %ymm0, %ymm8
	vpsrlq	$61, %ymm8, %ymm13
	vpsllq	$3, %ymm8, %ymm8
	vpxor	%ymm13, %ymm8, %ymm13
	vpxor	512(%rsp), %ymm1, %ymm8
	vpsrlq	$19, %ymm8, %ymm14
	vpsllq	$45, %ymm8, %ymm8
	vpxor	%ymm14, %ymm8, %ymm14
	vpxor	704(%rsp), %ymm2, %ymm15
	vpsrlq	$3, %ymm15, %ymm8
	vpsllq	$61, %ymm15, %ymm15
	vpxor	%ymm8, %ymm15, %ymm8
	vpandn	%ymm13, %ymm7, %ymm15
	vpxor	%ymm6, %ymm15, %ymm15
	vmovdqu	%ymm15, 960(%rsp)
	vpxor	%ymm15, %ymm9, %ymm9
	vpandn	%ymm14, %ymm13, %ymm15
	vpxor	%ymm7, %ymm15, %ymm15
	vmovdqu	%ymm15, 992(%rsp)
	vpxor	%ymm15, %ymm10, %ymm10
	vpandn	%ymm8, %ymm14, %ymm15
	vpxor	%ymm13, %ymm15, %ymm15
	vmovdqu	%ymm15, 1024(%rsp)
	vpxor	%ymm15, %ymm11, %ymm11
	vpandn	%ymm6, %ymm8, %ymm15
	vpxor	%ymm14, %ymm15, %ymm15
	vmovdqu	%ymm15, 1056(%rsp)
	vpxor	%ymm15, %ymm12, %ymm12
	vpandn	%ymm7, %ymm6, %ymm6
	vpxor	%ymm8, %ymm6, %ymm6
	vmovdqu	%ymm6, 1088(%rsp)
	vpxor	%ymm6, %ymm5, %ymm5
	vpxor	32(%rsp), %ymm1, %ymm6
	vpsrlq	$63, %ymm6, %ymm7
	vpsllq	$1, %ymm6, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpxor	224(%rsp), %ymm2, %ymm8
	vpsrlq	$58, %ymm8, %ymm7
	vpsllq	$6, %ymm8, %ymm8
	vpxor	%ymm7, %ymm8, %ymm7
	vpxor	416(%rsp), %ymm3, %ymm8
	vpsrlq	$39, %ymm8, %ymm13
	vpsllq	$25, %ymm8, %ymm8
	vpxor	%ymm13, %ymm8, %ymm13
	vpxor	608(%rsp), %ymm4, %ymm8
	vpshufb	glob_data + 32(%rip), %ymm8, %ymm14
	vpxor	640(%rsp), %ymm0, %ymm15
	vpsrlq	$46, %ymm15, %ymm8
	vpsllq	$18, %ymm15, %ymm15
	vpxor	%ymm8, %ymm15, %ymm8
	vpandn	%ymm13, %ymm7, %ymm15
	vpxor	%ymm6, %ymm15, %ymm15
	vmovdqu	%ymm15, 1120(%rsp)
	vpxor	%ymm15, %ymm9, %ymm9
	vpandn	%ymm14, %ymm13, %ymm15
	vpxor	%ymm7, %ymm15, %ymm15
	vmovdqu	%ymm15, 1152(%rsp)
	vpxor	%ymm15, %ymm10, %ymm10
	vpandn	%ymm8, %ymm14, %ymm15
	vpxor	%ymm13, %ymm15, %ymm15
	vmovdqu	%ymm15, 1184(%rsp)
	vpxor	%ymm15, %ymm11, %ymm11
	vpandn	%ymm6, %ymm8, %ymm15
	vpxor	%ymm14, %ymm15, %ymm15
	vmovdqu	%ymm15, 1216(%rsp)
	vpxor	%ymm15, %ymm12, %ymm12
	vpandn	%ymm7, %ymm6, %ymm6
	vpxor	%ymm8, %ymm6, %ymm6
	vmovdqu	%ymm6, 1248(%rsp)
	vpxor	%ymm6, %ymm5, %ymm5
	vpxor	128(%rsp), %ymm4, %ymm6
	vpsrlq	$37, %ymm6, %ymm7
	vpsllq	$27, %ymm6, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpxor	160(%rsp), %ymm0, %ymm8
	vpsrlq	$28, %ymm8, %ymm7
	vpsllq	$36, %ymm8, %ymm8
	vpxor	%ymm7, %ymm8, %ymm7
	vpxor	352(%rsp), %ymm1, %ymm8
	vpsrlq	$54, %ymm8, %ymm13
	vpsllq	$10, %ymm8, %ymm8
	vpxor	%ymm13, %ymm8, %ymm13
	vpxor	544(%rsp), %ymm2, %ymm8
	vpsrlq	$49, %ymm8, %ymm14
	vpsllq	$15, %ymm8, %ymm8
	vpxor	%ymm14, %ymm8, %ymm14
	vpxor	736(%rsp), %ymm3, %ymm8
	vpshufb	glob_data + 0(%rip), %ymm8, %ymm8
	vpandn	%ymm13, %ymm7, %ymm15
	vpxor	%ymm6, %ymm15, %ymm15
	vmovdqu	%ymm15, 1280(%rsp)
	vpxor	%ymm15, %ymm9, %ymm9
	vpandn	%ymm14, %ymm13, %ymm15
	vpxor	%ymm7, %ymm15, %ymm15
	vmovdqu	%ymm15, 1312(%rsp)
	vpxor	%ymm15, %ymm10, %ymm10
	vpandn	%ymm8, %ymm14, %ymm15
	vpxor	%ymm13, %ymm15, %ymm15
	vmovdqu	%ymm15, 1344(%rsp)
	vpxor	%ymm15, %ymm11, %ymm11
	vpandn	%ymm6, %ymm8, %ymm15
	vpxor	%ymm14, %ymm15, %ymm15
	vmovdqu	%ymm15, 1376(%rsp)
	vpxor	%ymm15, %ymm12, %ymm12
	vpandn	%ymm7, %ymm6, %ymm6
	vpxor	%ymm8, %ymm6, %ymm6
	vmovdqu	%ymm6, 1408(%rsp)
	vpxor	%ymm6, %ymm5, %ymm5
	vpxor	64(%rsp), %ymm2, %ymm2
	vpsrlq	$2, %ymm2, %ymm6
	vpsllq	$62, %ymm2, %ymm7
	vpxor	%ymm6, %ymm7, %ymm6
	vpxor	256(%rsp), %ymm3, %ymm2
	vpsrlq	$9, %ymm2, %ymm7
	vpsllq	$55, %ymm2, %ymm8
	vpxor	%ymm7, %ymm8, %ymm7
	vpxor	448(%rsp), %ymm4, %ymm2
	vpsrlq	$25, %ymm2, %ymm8
	vpsllq	$39, %ymm2, %ymm15
	vpxor	%ymm8, %ymm15, %ymm13
	vpxor	480(%rsp), %ymm0, %ymm2
	vpsrlq	$23, %ymm2, %ymm0
	vpsllq	$41, %ymm2, %ymm8
	vpxor	%ymm0, %ymm8, %ymm14
	vpxor	672(%rsp), %ymm1, %ymm2
	vpsrlq	$62, %ymm2, %ymm0
	vpsllq	$2, %ymm2, %ymm1
	vpxor	%ymm0, %ymm1, %ymm8
	vpandn	%ymm13, %ymm7, %ymm2
	vpxor	%ymm6, %ymm2, %ymm2
	vmovdqu	%ymm2, 1440(%rsp)
	vpxor	%ymm2, %ymm9, %ymm4
	vpandn	%ymm14, %ymm13, %ymm2
	vpxor	%ymm7, %ymm2, %ymm2
	vmovdqu	%ymm2, 1472(%rsp)
	vpxor	%ymm2, %ymm10, %ymm2
	vpandn	%ymm8, %ymm14, %ymm3
	vpxor	%ymm13, %ymm3, %ymm3
	vmovdqu	%ymm3, 1504(%rsp)
	vpxor	%ymm3, %ymm11, %ymm3
	vpandn	%ymm6, %ymm8, %ymm9
	vpxor	%ymm14, %ymm9, %ymm9
	vmovdqu	%ymm9, 1536(%rsp)
	vpxor	%ymm9, %ymm12, %ymm9
	vpandn	%ymm7, %ymm6, %ymm6
	vpxor	%ymm8, %ymm6, %ymm6
	vmovdqu	%ymm6, 1568(%rsp)
	vpxor	%ymm6, %ymm5, %ymm5
	vpsrlq	$63, %ymm2, %ymm0
	vpsllq	$1, %ymm2, %ymm1
	vpxor	%ymm0, %ymm1, %ymm6
	vpxor	%ymm5, %ymm6, %ymm0
	vpsrlq	$63, %ymm3, %ymm1
	vpsllq	$1, %ymm3, %ymm6
	vpxor	%ymm1, %ymm6, %ymm6
	vpxor	%ymm4, %ymm6, %ymm1
	vpsrlq	$63, %ymm9, %ymm6
	vpsllq	$1, %ymm9, %ymm7
	vpxor	%ymm6, %ymm7, %ymm6
	vpxor	%ymm2, %ymm6, %ymm2
	vpsrlq	$63, %ymm5, %ymm6
	vpsllq	$1, %ymm5, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpxor	%ymm3, %ymm5, %ymm3
	vpsrlq	$63, %ymm4, %ymm6
	vpsllq	$1, %ymm4, %ymm5
	vpxor	%ymm6, %ymm5, %ymm4
	vpxor	%ymm9, %ymm4, %ymm4
	vpxor	800(%rsp), %ymm0, %ymm6
	vpxor	992(%rsp), %ymm1, %ymm5
	vpsrlq	$20, %ymm5, %ymm7
	vpsllq	$44, %ymm5, %ymm5
	vpxor	%ymm7, %ymm5, %ymm7
	vpxor	1184(%rsp), %ymm2, %ymm5
	vpsrlq	$21, %ymm5, %ymm8
	vpsllq	$43, %ymm5, %ymm5
	vpxor	%ymm8, %ymm5, %ymm13
	vpxor	1376(%rsp), %ymm3, %ymm5
	vpsrlq	$43, %ymm5, %ymm8
	vpsllq	$21, %ymm5, %ymm5
	vpxor	%ymm8, %ymm5, %ymm14
	vpxor	1568(%rsp), %ymm4, %ymm5
	vpsrlq	$50, %ymm5, %ymm8
	vpsllq	$14, %ymm5, %ymm5
	vpxor	%ymm8, %ymm5, %ymm8
	vpandn	%ymm13, %ymm7, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	leaq	glob_data + 64(%rip), %rcx
	vpbroadcastq	8(%rcx,%rax,8), %ymm9
	vpxor	%ymm9, %ymm5, %ymm9
	vmovdqu	%ymm9, (%rsp)
	vpandn	%ymm14, %ymm13, %ymm5
	vpxor	%ymm7, %ymm5, %ymm10
	vmovdqu	%ymm10, 32(%rsp)
	vpandn	%ymm8, %ymm14, %ymm5
	vpxor	%ymm13, %ymm5, %ymm11
	vmovdqu	%ymm11, 64(%rsp)
	vpandn	%ymm6, %ymm8, %ymm5
	vpxor	%ymm14, %ymm5, %ymm12
	vmovdqu	%ymm12, 96(%rsp)
	vpandn	%ymm7, %ymm6, %ymm5
	vpxor	%ymm8, %ymm5, %ymm5
	vmovdqu	%ymm5, 128(%rsp)
	vpxor	896(%rsp), %ymm3, %ymm6
	vpsrlq	$36, %ymm6, %ymm7
	vpsllq	$28, %ymm6, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpxor	1088(%rsp), %ymm4, %ymm8
	vpsrlq	$44, %ymm8, %ymm7
	vpsllq	$20, %ymm8, %ymm8
	vpxor	%ymm7, %ymm8, %ymm7
	vpxor	1120(%rsp), %ymm0, %ymm8
	vpsrlq	$61, %ymm8, %ymm13
	vpsllq	$3, %ymm8, %ymm8
	vpxor	%ymm13, %ymm8, %ymm13
	vpxor	1312(%rsp), %ymm1, %ymm8
	vpsrlq	$19, %ymm8, %ymm14
	vpsllq	$45, %ymm8, %ymm8
	vpxor	%ymm14, %ymm8, %ymm14
	vpxor	1504(%rsp), %ymm2, %ymm15
	vpsrlq	$3, %ymm15, %ymm8
	vpsllq	$61, %ymm15, %ymm15
	vpxor	%ymm8, %ymm15, %ymm8
	vpandn	%ymm13, %ymm7, %ymm15
	vpxor	%ymm6, %ymm15, %ymm15
	vmovdqu	%ymm15, 160(%rsp)
	vpxor	%ymm15, %ymm9, %ymm9
	vpandn	%ymm14, %ymm13, %ymm15
	vpxor	%ymm7, %ymm15, %ymm15
	vmovdqu	%ymm15, 192(%rsp)
	vpxor	%ymm15, %ymm10, %ymm10
	vpandn	%ymm8, %ymm14, %ymm15
	vpxor	%ymm13, %ymm15, %ymm15
	vmovdqu	%ymm15, 224(%rsp)
	vpxor	%ymm15, %ymm11, %ymm11
	vpandn	%ymm6, %ymm8, %ymm15
	vpxor	%ymm14, %ymm15, %ymm15
	vmovdqu	%ymm15, 256(%rsp)
	vpxor	%ymm15, %ymm12, %ymm12
	vpandn	%ymm7, %ymm6, %ymm6
	vpxor	%ymm8, %ymm6, %ymm6
	vmovdqu	%ymm6, 288(%rsp)
	vpxor	%ymm6, %ymm5, %ymm5
	vpxor	832(%rsp), %ymm1, %ymm6
	vpsrlq	$63, %ymm6, %ymm7
	vpsllq	$1, %ymm6, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpxor	1024(%rsp), %ymm2, %ymm8
	vpsrlq	$58, %ymm8, %ymm7
	vpsllq	$6, %ymm8, %ymm8
	vpxor	%ymm7, %ymm8, %ymm7
	vpxor	1216(%rsp), %ymm3, %ymm8
	vpsrlq	$39, %ymm8, %ymm13
	vpsllq	$25, %ymm8, %ymm8
	vpxor	%ymm13, %ymm8, %ymm13
	vpxor	1408(%rsp), %ymm4, %ymm8
	vpshufb	glob_data + 32(%rip), %ymm8, %ymm14
	vpxor	1440(%rsp), %ymm0, %ymm15
	vpsrlq	$46, %ymm15, %ymm8
	vpsllq	$18, %ymm15, %ymm15
	vpxor	%ymm8, %ymm15, %ymm8
	vpandn	%ymm13, %ymm7, %ymm15
	vpxor	%ymm6, %ymm15, %ymm15
	vmovdqu	%ymm15, 320(%rsp)
	vpxor	%ymm15, %ymm9, %ymm9
	vpandn	%ymm14, %ymm13, %ymm15
	vpxor	%ymm7, %ymm15, %ymm15
	vmovdqu	%ymm15, 352(%rsp)
	vpxor	%ymm15, %ymm10, %ymm10
	vpandn	%ymm8, %ymm14, %ymm15
	vpxor	%ymm13, %ymm15, %ymm15
	vmovdqu	%ymm15, 384(%rsp)
	vpxor	%ymm15, %ymm11, %ymm11
	vpandn	%ymm6, %ymm8, %ymm15
	vpxor	%ymm14, %ymm15, %ymm15
	vmovdqu	%ymm15, 416(%rsp)
	vpxor	%ymm15, %ymm12, %ymm12
	vpandn	%ymm7, %ymm6, %ymm6
	vpxor	%ymm8, %ymm6, %ymm6
	vmovdqu	%ymm6, 448(%rsp)
	vpxor	%ymm6, %ymm5, %ymm5
	vpxor	928(%rsp), %ymm4, %ymm6
	vpsrlq	$37, %ymm6, %ymm7
	vpsllq	$27, %ymm6, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpxor	960(%rsp), %ymm0, %ymm8
	vpsrlq	$28, %ymm8, %ymm7
	vpsllq	$36, %ymm8, %ymm8
	vpxor	%ymm7, %ymm8, %ymm7
	vpxor	1152(%rsp), %ymm1, %ymm8
	vpsrlq	$54, %ymm8, %ymm13
	vpsllq	$10, %ymm8, %ymm8
	vpxor	%ymm13, %ymm8, %ymm13
	vpxor	1344(%rsp), %ymm2, %ymm8
	vpsrlq	$49, %ymm8, %ymm14
	vpsllq	$15, %ymm8, %ymm8
	vpxor	%ymm14, %ymm8, %ymm14
	vpxor	1536(%rsp), %ymm3, %ymm8
	vpshufb	glob_data + 0(%rip), %ymm8, %ymm8
	vpandn	%ymm13, %ymm7, %ymm15
	vpxor	%ymm6, %ymm15, %ymm15
	vmovdqu	%ymm15, 480(%rsp)
	vpxor	%ymm15, %ymm9, %ymm9
	vpandn	%ymm14, %ymm13, %ymm15
	vpxor	%ymm7, %ymm15, %ymm15
	vmovdqu	%ymm15, 512(%rsp)
	vpxor	%ymm15, %ymm10, %ymm10
	vpandn	%ymm8, %ymm14, %ymm15
	vpxor	%ymm13, %ymm15, %ymm15
	vmovdqu	%ymm15, 544(%rsp)
	vpxor	%ymm15, %ymm11, %ymm11
	vpandn	%ymm6, %ymm8, %ymm15
	vpxor	%ymm14, %ymm15, %ymm15
	vmovdqu	%ymm15, 576(%rsp)
	vpxor	%ymm15, %ymm12, %ymm12
	vpandn	%ymm7, %ymm6, %ymm6
	vpxor	%ymm8, %ymm6, %ymm6
	vmovdqu	%ymm6, 608(%rsp)
	vpxor	%ymm6, %ymm5, %ymm5
	vpxor	864(%rsp), %ymm2, %ymm2
	vpsrlq	$2, %ymm2, %ymm6
	vpsllq	$62, %ymm2, %ymm7
	vpxor	%ymm6, %ymm7, %ymm6
	vpxor	1056(%rsp), %ymm3, %ymm2
	vpsrlq	$9, %ymm2, %ymm7
	vpsllq	$55, %ymm2, %ymm8
	vpxor	%ymm7, %ymm8, %ymm7
	vpxor	1248(%rsp), %ymm4, %ymm2
	vpsrlq	$25, %ymm2, %ymm8
	vpsllq	$39, %ymm2, %ymm15
	vpxor	%ymm8, %ymm15, %ymm13
	vpxor	1280(%rsp), %ymm0, %ymm2
	vpsrlq	$23, %ymm2, %ymm0
	vpsllq	$41, %ymm2, %ymm8
	vpxor	%ymm0, %ymm8, %ymm14
	vpxor	1472(%rsp), %ymm1, %ymm2
	vpsrlq	$62, %ymm2, %ymm0
	vpsllq	$2, %ymm2, %ymm1
	vpxor	%ymm0, %ymm1, %ymm0
	vpandn	%ymm13, %ymm7, %ymm2
	vpxor	%ymm6, %ymm2, %ymm2
	vmovdqu	%ymm2, 640(%rsp)
	vpxor	%ymm2, %ymm9, %ymm4
	vpandn	%ymm14, %ymm13, %ymm2
	vpxor	%ymm7, %ymm2, %ymm2
	vmovdqu	%ymm2, 672(%rsp)
	vpxor	%ymm2, %ymm10, %ymm2
	vpandn	%ymm0, %ymm14, %ymm3
	vpxor	%ymm13, %ymm3, %ymm3
	vmovdqu	%ymm3, 704(%rsp)
	vpxor	%ymm3, %ymm11, %ymm3
	vpandn	%ymm6, %ymm0, %ymm8
	vpxor	%ymm14, %ymm8, %ymm8
	vmovdqu	%ymm8, 736(%rsp)
	vpxor	%ymm8, %ymm12, %ymm8
	vpandn	%ymm7, %ymm6, %ymm6
	vpxor	%ymm0, %ymm6, %ymm6
	vmovdqu	%ymm6, 768(%rsp)
	vpxor	%ymm6, %ymm5, %ymm5
	addq	$2, %rax
	cmpq	$22, %rax
	jbe 	Lhg_avx2_keccak_x4$1
	vmovdqu	(%rsp), %ymm0
	vmovdqu	32(%rsp), %ymm1
	vpunpcklqdq	%ymm1, %ymm0, %ymm2
	vpunpckhqdq	%ymm1, %ymm0, %ymm1
	vextracti128	$0, %ymm2, %xmm0
	vmovdqu	%xmm0, (%rdi)
	vextracti128	$1, %ymm2, %xmm0
	vmovdqu	%xmm0, 400(%rdi)
	vextracti128	$0, %ymm1, %xmm0
	vmovdqu	%xmm0, 200(%rdi)
	vextracti128	$1, %ymm1, %xmm0
	vmovdqu	%xmm0, 600(%rdi)
	vmovdqu	64(%rsp), %ymm0
	vmovdqu	96(%rsp), %ymm1
	vpunpcklqdq	%ymm1, %ymm0, %ymm2
	vpunpckhqdq	%ymm1, %ymm0, %ymm1
	vextracti128	$0, %ymm2, %xmm0
	vmovdqu	%xmm0, 16(%rdi)
	vextracti128	$1, %ymm2, %xmm0
	vmovdqu	%xmm0, 416(%rdi)
	vextracti128	$0, %ymm1, %xmm0
	vmovdqu	%xmm0, 216(%rdi)
	vextracti128	$1, %ymm1, %xmm0
	vmovdqu	%xmm0, 616(%rdi)
	vmovdqu	128(%rsp), %ymm0
	vmovdqu	160(%rsp), %ymm1
	vpunpcklqdq	%ymm1, %ymm0, %ymm2
	vpunpckhqdq	%ymm1, %ymm0, %ymm1
	vextracti128	$0, %ymm2, %xmm0
	vmovdqu	%xmm0, 32(%rdi)
	vextracti128	$1, %ymm2, %xmm0
	vmovdqu	%xmm0, 432(%rdi)
	vextracti128	$0, %ymm1, %xmm0
	vmovdqu	%xmm0, 232(%rdi)
	vextracti128	$1, %ymm1, %xmm0
	vmovdqu	%xmm0, 632(%rdi)
	vmovdqu	192(%rsp), %ymm0
	vmovdqu	224(%rsp), %ymm1
	vpunpcklqdq	%ymm1, %ymm0, %ymm2
	vpunpckhqdq	%ymm1, %ymm0, %ymm1
	vextracti128	$0, %ymm2, %xmm0
	vmovdqu	%xmm0, 48(%rdi)
	vextracti128	$1, %ymm2, %xmm0
	vmovdqu	%xmm0, 448(%rdi)
	vextracti128	$0, %ymm1, %xmm0
	vmovdqu	%xmm0, 248(%rdi)
	vextracti128	$1, %ymm1, %xmm0
	vmovdqu	%xmm0, 648(%rdi)
	vmovdqu	256(%rsp), %ymm0
	vmovdqu	288(%rsp), %ymm1
	vpunpcklqdq	%ymm1, %ymm0, %ymm2
	vpunpckhqdq	%ymm1, %ymm0, %ymm1
	vextracti128	$0, %ymm2, %xmm0
	vmovdqu	%xmm0, 64(%rdi)
	vextracti128	$1, %ymm2, %xmm0
	vmovdqu	%xmm0, 464(%rdi)
	vextracti128	$0, %ymm1, %xmm0
	vmovdqu	%xmm0, 264(%rdi)
	vextracti128	$1, %ymm1, %xmm0
	vmovdqu	%xmm0, 664(%rdi)
	vmovdqu	320(%rsp), %ymm0
	vmovdqu	352(%rsp), %ymm1
	vpunpcklqdq	%ymm1, %ymm0, %ymm2
	vpunpckhqdq	%ymm1, %ymm0, %ymm1
	vextracti128	$0, %ymm2, %xmm0
	vmovdqu	%xmm0, 80(%rdi)
	vextracti128	$1, %ymm2, %xmm0
	vmovdqu	%xmm0, 480(%rdi)
	vextracti128	$0, %ymm1, %xmm0
	vmovdqu	%xmm0, 280(%rdi)
	vextracti128	$1, %ymm1, %xmm0
	vmovdqu	%xmm0, 680(%rdi)
	vmovdqu	384(%rsp), %ymm0
	vmovdqu	416(%rsp), %ymm1
	vpunpcklqdq	%ymm1, %ymm0, %ymm2
	vpunpckhqdq	%ymm1, %ymm0, %ymm1
	vextracti128	$0, %ymm2, %xmm0
	vmovdqu	%xmm0, 96(%rdi)
	vextracti128	$1, %ymm2, %xmm0
	vmovdqu	%xmm0, 496(%rdi)
	vextracti128	$0, %ymm1, %xmm0
	vmovdqu	%xmm0, 296(%rdi)
	vextracti128	$1, %ymm1, %xmm0
	vmovdqu	%xmm0, 696(%rdi)
	vmovdqu	448(%rsp), %ymm0
	vmovdqu	480(%rsp), %ymm1
	vpunpcklqdq	%ymm1, %ymm0, %ymm2
	vpunpckhqdq	%ymm1, %ymm0, %ymm1
	vextracti128	$0, %ymm2, %xmm0
	vmovdqu	%xmm0, 112(%rdi)
	vextracti128	$1, %ymm2, %xmm0
	vmovdqu	%xmm0, 512(%rdi)
	vextracti128	$0, %ymm1, %xmm0
	vmovdqu	%xmm0, 312(%rdi)
	vextracti128	$1, %ymm1, %xmm0
	vmovdqu	%xmm0, 712(%rdi)
	vmovdqu	512(%rsp), %ymm0
	vmovdqu	544(%rsp), %ymm1
	vpunpcklqdq	%ymm1, %ymm0, %ymm2
	vpunpckhqdq	%ymm1, %ymm0, %ymm1
	vextracti128	$0, %ymm2, %xmm0
	vmovdqu	%xmm0, 128(%rdi)
	vextracti128	$1, %ymm2, %xmm0
	vmovdqu	%xmm0, 528(%rdi)
	vextracti128	$0, %ymm1, %xmm0
	vmovdqu	%xmm0, 328(%rdi)
	vextracti128	$1, %ymm1, %xmm0
	vmovdqu	%xmm0, 728(%rdi)
	vmovdqu	576(%rsp), %ymm0
	vmovdqu	608(%rsp), %ymm1
	vpunpcklqdq	%ymm1, %ymm0, %ymm2
	vpunpckhqdq	%ymm1, %ymm0, %ymm1
	vextracti128	$0, %ymm2, %xmm0
	vmovdqu	%xmm0, 144(%rdi)
	vextracti128	$1, %ymm2, %xmm0
	vmovdqu	%xmm0, 544(%rdi)
	vextracti128	$0, %ymm1, %xmm0
	vmovdqu	%xmm0, 344(%rdi)
	vextracti128	$1, %ymm1, %xmm0
	vmovdqu	%xmm0, 744(%rdi)
	vmovdqu	640(%rsp), %ymm0
	vmovdqu	672(%rsp), %ymm1
	vpunpcklqdq	%ymm1, %ymm0, %ymm2
	vpunpckhqdq	%ymm1, %ymm0, %ymm1
	vextracti128	$0, %ymm2, %xmm0
	vmovdqu	%xmm0, 160(%rdi)
	vextracti128	$1, %ymm2, %xmm0
	vmovdqu	%xmm0, 560(%rdi)
	vextracti128	$0, %ymm1, %xmm0
	vmovdqu	%xmm0, 360(%rdi)
	vextracti128	$1, %ymm1, %xmm0
	vmovdqu	%xmm0, 760(%rdi)
	vmovdqu	704(%rsp), %ymm0
	vmovdqu	736(%rsp), %ymm1
	vpunpcklqdq	%ymm1, %ymm0, %ymm2
	vpunpckhqdq	%ymm1, %ymm0, %ymm1
	vextracti128	$0, %ymm2, %xmm0
	vmovdqu	%xmm0, 176(%rdi)
	vextracti128	$1, %ymm2, %xmm0
	vmovdqu	%xmm0, 576(%rdi)
	vextracti128	$0, %ymm1, %xmm0
	vmovdqu	%xmm0, 376(%rdi)
	vextracti128	$1, %ymm1, %xmm0
	vmovdqu	%xmm0, 776(%rdi)
	vmovdqu	736(%rsp), %ymm0
	vmovdqu	768(%rsp), %ymm1
	vpunpcklqdq	%ymm1, %ymm0, %ymm2
	vpunpckhqdq	%ymm1, %ymm0, %ymm1
	vextracti128	$0, %ymm2, %xmm0
	vmovdqu	%xmm0, 184(%rdi)
	vextracti128	$1, %ymm2, %xmm0
	vmovdqu	%xmm0, 584(%rdi)
	vextracti128	$0, %ymm1, %xmm0
	vmovdqu	%xmm0, 384(%rdi)
	vextracti128	$1, %ymm1, %xmm0
	vmovdqu	%xmm0, 784(%rdi)
	movq	%r10, %rsp
	movq	%rsp, %rsi
	vpxor	%ymm2, %ymm2, %ymm2
	andq	$-32, %rsp
	subq	$1600, %rsp
	vmovdqu	%ymm2, 1568(%rsp)
	vmovdqu	%ymm2, 1536(%rsp)
	vmovdqu	%ymm2, 1504(%rsp)
	vmovdqu	%ymm2, 1472(%rsp)
	vmovdqu	%ymm2, 1440(%rsp)
	vmovdqu	%ymm2, 1408(%rsp)
	vmovdqu	%ymm2, 1376(%rsp)
	vmovdqu	%ymm2, 1344(%rsp)
	vmovdqu	%ymm2, 1312(%rsp)
	vmovdqu	%ymm2, 1280(%rsp)
	vmovdqu	%ymm2, 1248(%rsp)
	vmovdqu	%ymm2, 1216(%rsp)
	vmovdqu	%ymm2, 1184(%rsp)
	vmovdqu	%ymm2, 1152(%rsp)
	vmovdqu	%ymm2, 1120(%rsp)
	vmovdqu	%ymm2, 1088(%rsp)
	vmovdqu	%ymm2, 1056(%rsp)
	vmovdqu	%ymm2, 1024(%rsp)
	vmovdqu	%ymm2, 992(%rsp)
	vmovdqu	%ymm2, 960(%rsp)
	vmovdqu	%ymm2, 928(%rsp)
	vmovdqu	%ymm2, 896(%rsp)
	vmovdqu	%ymm2, 864(%rsp)
	vmovdqu	%ymm2, 832(%rsp)
	vmovdqu	%ymm2, 800(%rsp)
	vmovdqu	%ymm2, 768(%rsp)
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
G$ROTATE56:
	.byte	  1,   2,   3,   4,   5,   6,   7,   0,   9,  10,  11,  12,  13,  14,  15,   8
	.byte	  1,   2,   3,   4,   5,   6,   7,   0,   9,  10,  11,  12,  13,  14,  15,   8
G$ROTATE8:
	.byte	  7,   0,   1,   2,   3,   4,   5,   6,  15,   8,   9,  10,  11,  12,  13,  14
	.byte	  7,   0,   1,   2,   3,   4,   5,   6,  15,   8,   9,  10,  11,  12,  13,  14
G$KECCAK_RC:
	.byte	  1,   0,   0,   0,   0,   0,   0,   0, 130, 128,   0,   0,   0,   0,   0,   0
	.byte	138, 128,   0,   0,   0,   0,   0, 128,   0, 128,   0, 128,   0,   0,   0, 128
	.byte	139, 128,   0,   0,   0,   0,   0,   0,   1,   0,   0, 128,   0,   0,   0,   0
	.byte	129, 128,   0, 128,   0,   0,   0, 128,   9, 128,   0,   0,   0,   0,   0, 128
	.byte	138,   0,   0,   0,   0,   0,   0,   0, 136,   0,   0,   0,   0,   0,   0,   0
	.byte	  9, 128,   0, 128,   0,   0,   0,   0,  10,   0,   0, 128,   0,   0,   0,   0
	.byte	139, 128,   0, 128,   0,   0,   0,   0, 139,   0,   0,   0,   0,   0,   0, 128
	.byte	137, 128,   0,   0,   0,   0,   0, 128,   3, 128,   0,   0,   0,   0,   0, 128
	.byte	  2, 128,   0,   0,   0,   0,   0, 128, 128,   0,   0,   0,   0,   0,   0, 128
	.byte	 10, 128,   0,   0,   0,   0,   0,   0,  10,   0,   0, 128,   0,   0,   0, 128
	.byte	129, 128,   0, 128,   0,   0,   0, 128, 128, 128,   0,   0,   0,   0,   0, 128
	.byte	  1,   0,   0, 128,   0,   0,   0,   0,   8, 128,   0, 128,   0,   0,   0, 128
	.ident	"Jasmin Compiler 2026.03.2"
	.section	".note.GNU-stack", "", %progbits
